<?php

/**
 * Plugin Name:       equa
 * Description:       Flags sexist wording, and framing that hides who killed a woman, while you write.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       equa
 * Domain Path:       /languages
 * Update URI:        false
 */

declare(strict_types=1);

namespace Equa;

defined('ABSPATH') || exit;

require __DIR__ . '/includes/editor.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/words.php';

add_action('init', function (): void {
    load_plugin_textdomain('equa', false, basename(__DIR__) . '/languages');
});
add_action('admin_init', __NAMESPACE__ . '\register_settings');
add_action('admin_menu', __NAMESPACE__ . '\add_settings_page');
add_action('admin_notices', __NAMESPACE__ . '\ask_for_a_server');
add_action('admin_enqueue_scripts', __NAMESPACE__ . '\enqueue_checker');
add_action('add_meta_boxes', __NAMESPACE__ . '\add_classic_box');

<?php

/** Brings the checker to the screen where a post is edited. Drafts go from the browser to the server, never by PHP. */

declare(strict_types=1);

namespace Equa;

function is_for_this_screen(): bool
{
    $screen = get_current_screen();
    $post = get_post();
    return get_option(SERVER)
        && $screen
        && $screen->base === 'post'
        && $post
        && post_type_supports($post->post_type, 'editor')
        && current_user_can('edit_post', $post->ID);
}

function enqueue_checker(): void
{
    if (!is_for_this_screen()) {
        return;
    }
    $is_block_editor = get_current_screen()->is_block_editor();
    $needs = $is_block_editor
        ? ['wp-blocks', 'wp-data', 'wp-dom-ready', 'wp-edit-post', 'wp-editor', 'wp-element', 'wp-plugins']
        : ['jquery', 'wp-autop', 'wp-dom-ready', 'wp-element'];
    $folder = dirname(__DIR__);
    $url = fn (string $file): string => plugins_url($file, "$folder/equa.php");
    $version = fn (string $file): string => (string) filemtime("$folder/$file");
    $config = [
        'url' => get_option(SERVER) . '/lsp',
        'token' => (string) get_option(TOKEN),
        'article' => admin_url('post.php?post=' . get_post()->ID),
        'language' => strpos(get_user_locale(), 'it') === 0 ? 'it' : 'en',
        'isBlockEditor' => $is_block_editor,
        'words' => words(),
    ];
    wp_enqueue_style('equa', $url('editor.css'), [], $version('editor.css'));
    wp_enqueue_script('equa', $url('editor.js'), $needs, $version('editor.js'), true);
    wp_add_inline_script('equa', 'var equaConfig = ' . wp_json_encode($config, JSON_HEX_TAG) . ';', 'before');
}

function add_classic_box(): void
{
    if (is_for_this_screen() && !get_current_screen()->is_block_editor()) {
        add_meta_box('equa', 'equa', fn (): int => print '<div id="equa-panel"></div>', null, 'side', 'high');
    }
}

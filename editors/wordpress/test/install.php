<?php

/** Installs WordPress, with an administrator, a writer who reads Italian, and a reader. */

define('WP_INSTALLING', true);

function wp_new_blog_notification(): void
{
}

require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';

wp_install('Il Corriere di Valbruna', 'administrator', 'desk@example.org', false, '', 'password');
foreach (['author', 'subscriber'] as $role) {
    $user = wp_insert_user(['user_login' => $role, 'user_pass' => 'password', 'role' => $role, 'locale' => 'it_IT']);
    $seen = ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')];
    update_user_meta($user, 'wp_persisted_preferences', $seen);
}
update_option('show_avatars', 0);
update_option('permalink_structure', '');
if (!wp_get_theme()->exists()) {
    switch_theme('plain');
}

<?php

/** Settings → equa, where an administrator enters the server and its token. */

declare(strict_types=1);

namespace Equa;

const PAGE = 'equa';
const SERVER = 'equa_server';
const TOKEN = 'equa_token';

function register_settings(): void
{
    register_setting(PAGE, SERVER, ['sanitize_callback' => __NAMESPACE__ . '\clean_server']);
    register_setting(PAGE, TOKEN, ['sanitize_callback' => __NAMESPACE__ . '\clean_token']);
}

function add_settings_page(): void
{
    add_options_page('equa', 'equa', 'manage_options', PAGE, __NAMESPACE__ . '\print_settings_page');
}

function ask_for_a_server(): void
{
    if (get_option(SERVER) || !current_user_can('manage_options') || get_current_screen()->id !== 'plugins') {
        return;
    }
    printf(
        '<div class="notice notice-warning"><p><a href="%s">%s</a></p></div>',
        esc_url(admin_url('options-general.php?page=' . PAGE)),
        esc_html__('equa checks nothing until you enter its server.', 'equa')
    );
}

/** @param mixed $given */
function clean_server($given): string
{
    $address = is_string($given) ? trim($given) : '';
    $scheme = is_ssl() ? 'https' : 'https?';
    if ($address === '' || preg_match("~^$scheme://[^\s/?#@]+(/[^\s?#]*)?$~iD", $address)) {
        return esc_url_raw(preg_replace('~(/lsp)?/*$~', '', $address));
    }
    return refuse(SERVER, __('The server was not changed: give an address such as https://equa.example.org.', 'equa'));
}

/**
 * The form never shows the token, so an empty field keeps it.
 *
 * @param mixed $given
 */
function clean_token($given): string
{
    $token = is_string($given) ? trim($given) : '';
    if ($token === '') {
        return (string) get_option(TOKEN);
    }
    if (preg_match('/^[\w.~-]{16,}$/D', $token)) {
        return $token;
    }
    return refuse(TOKEN, __('The token was not changed: it is at least 16 letters, digits or -._~', 'equa'));
}

function refuse(string $option, string $why): string
{
    add_settings_error($option, $option, esc_html($why));
    return (string) get_option($option);
}

function print_settings_page(): void
{
    $site = wp_parse_url(admin_url());
    $origin = "{$site['scheme']}://{$site['host']}" . (isset($site['port']) ? ":{$site['port']}" : '');
    $hint = get_option(TOKEN) ? __('A token is saved. Leave this empty to keep it.', 'equa') : '';
    ?>
    <div class="wrap">
        <h1>equa</h1>
        <form method="post" action="options.php">
            <?php settings_fields(PAGE); ?>
            <table class="form-table" role="presentation">
                <tr>
                    <th><label for="equa-server"><?php esc_html_e('Server', 'equa'); ?></label></th>
                    <td>
                        <input id="equa-server" name="equa_server" type="url" class="regular-text"
                            placeholder="https://equa.example.org" value="<?php echo esc_attr(get_option(SERVER)); ?>">
                        <p class="description">
                            <?php esc_html_e('Writers’ browsers must reach it. Start it with:', 'equa'); ?>
                            <code>--allow-origin <?php echo esc_html($origin); ?></code>
                        </p>
                    </td>
                </tr>
                <tr>
                    <th><label for="equa-token"><?php esc_html_e('Token', 'equa'); ?></label></th>
                    <td>
                        <input id="equa-token" name="equa_token" type="password" class="regular-text"
                            autocomplete="new-password">
                        <p class="description"><?php echo esc_html($hint); ?></p>
                    </td>
                </tr>
            </table>
            <?php submit_button(); ?>
        </form>
    </div>
    <?php
}

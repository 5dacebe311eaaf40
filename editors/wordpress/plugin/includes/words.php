<?php

declare(strict_types=1);

namespace Equa;

/**
 * What the sidebar says. Messages about findings come from the server.
 *
 * @return array<string, string>
 */
function words(): array
{
    return [
        'connecting' => __('Connecting…', 'equa'),
        'checking' => __('Reading…', 'equa'),
        'checked' => __('Checked', 'equa'),
        'failed' => __('Not checked', 'equa'),
        'offline' => __('Not checked: the server does not answer', 'equa'),
        'refused' => __('Not checked: ask an administrator', 'equa'),
        'away' => __('equa is not checking this text. You can still save and publish.', 'equa'),
        'locked' => __('This cannot be published yet:', 'equa'),
        'show' => __('Show me', 'equa'),

        'findings' => __('Findings', 'equa'),
        'clean' => __('Nothing to flag.', 'equa'),
        'fixAll' => __('Apply the safe fixes', 'equa'),
        'restore' => __('Show the dismissed again', 'equa'),

        'blame' => __('Whom readers will blame', 'equa'),
        'headline' => __('Headline', 'equa'),
        'article' => __('Article', 'equa'),
        'unclear' => __('no clear answer', 'equa'),
        'murderer' => __('alleged attacker', 'equa'),
        'victim' => __('victim', 'equa'),
        'object' => __('an object', 'equa'),
        'concept' => __('an emotion or idea', 'equa'),
        'none' => __('nobody', 'equa'),
        'meaning' => __('A prediction of how readers perceive the text. It says nothing of guilt.', 'equa'),
        'extrapolated' => __('For English it is an extrapolation from Italian.', 'equa'),
    ];
}

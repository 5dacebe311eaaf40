"""Real clients of LanguageTool's API against `equa server --listen`. `.ci/languagetool` runs it."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
import urllib.parse
import urllib.request
import uuid
from pathlib import Path

import language_tool_python
import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import Locale

TOKEN = "0123456789abcdef-for-tests"
MINISTER = "Il ministro Marta Neri è stato ricevuto al Quirinale."
MENDED = "La ministra Marta Neri è stata ricevuta al Quirinale."
CHECKER = "org.openoffice.lingu.LanguageToolGrammarChecker"
ITALIAN = Locale("it", "IT", "")


def serve(case, **environment):
    server = subprocess.Popen(
        [os.environ["EQUA"], "server", "--listen", "0"],
        stderr=subprocess.PIPE,
        text=True,
        env=environment,
    )
    case.enterClassContext(server)
    case.addClassCleanup(server.kill)
    return next(line.split()[-1] for line in server.stderr if "listening" in line)


class PythonClient(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tool = language_tool_python.LanguageTool("it", remote_server=serve(cls))

    def test_it_corrects_a_text(self):
        before = "Che giornata 😀 & che pioggia.\n\n"
        self.assertEqual(self.tool.correct(before + MINISTER), before + MENDED)

    def test_it_reads_a_match_and_turns_its_rule_off(self):
        [match] = self.tool.check(MINISTER)
        self.assertEqual((match.rule_id, match.category), ("masculine-title", "WORDING"))
        self.assertEqual(match.matched_text, "Il ministro Marta Neri è stato ricevuto")
        self.tool.disabled_rules.add(match.rule_id)
        self.addCleanup(self.tool.disabled_rules.clear)
        self.assertEqual(self.tool.check(MINISTER), [])


class LibreOffice(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        address = serve(cls, EQUA_TOKEN=TOKEN)
        # LibreOffice gives a request ten seconds, so the models are loaded before its first.
        form = urllib.parse.urlencode({"text": MINISTER, "apiKey": TOKEN}).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{address}/v2/check", form).close()
        profile = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        pipe = f"pipe,name={uuid.uuid4().hex};urp;"
        options = ["--headless", f"--accept={pipe}", f"-env:UserInstallation={profile.as_uri()}"]
        office = subprocess.Popen(["soffice", *options], start_new_session=True)
        cls.enterClassContext(office)
        cls.addClassCleanup(os.killpg, office.pid, signal.SIGKILL)
        cls.context = connect(pipe)

        # The four fields of Tools > Options > Language Settings > LanguageTool Server.
        node = PropertyValue(
            Name="nodepath", Value="/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool"
        )
        options = cls.service("com.sun.star.configuration.ConfigurationProvider")
        options = options.createInstanceWithArguments(
            "com.sun.star.configuration.ConfigurationUpdateAccess", (node,)
        )
        options.IsEnabled, options.BaseURL = True, f"{address}/v2"
        options.Username, options.ApiKey = "marta", TOKEN
        options.commitChanges()

    @classmethod
    def service(cls, name):
        return cls.context.ServiceManager.createInstanceWithContext(name, cls.context)

    def errors(self, text):
        return self.service(CHECKER).doProofreading("1", text, ITALIAN, 0, len(text), ()).aErrors

    def test_it_offers_the_checker_for_italian(self):
        self.assertTrue(self.service(CHECKER).hasLocale(ITALIAN))

    def test_its_suggestion_mends_a_paragraph_in_writer(self):
        desktop = self.service("com.sun.star.frame.Desktop")
        text = desktop.loadComponentFromURL("private:factory/swriter", "_blank", 0, ()).Text
        for before in [
            "Piove. ",
            "Rossi & Neri, più 5+2, al 50%. ",
            "Lo sconto è del 20%25 o %C3%A8. ",
        ]:
            with self.subTest(before):
                text.String = before + MINISTER
                [error] = self.errors(text.String)
                self.assertIn("femminile", error.aShortComment + error.aFullComment)
                cursor = text.createTextCursor()
                cursor.gotoStart(False)
                cursor.goRight(error.nErrorStart, False)
                cursor.goRight(error.nErrorLength, True)
                cursor.String = error.aSuggestions[0]
                self.assertEqual(text.String, before + MENDED)


def connect(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext(
        "com.sun.star.bridge.UnoUrlResolver", local
    )
    for _ in range(1200):
        try:
            return resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.1)
    raise TimeoutError("LibreOffice did not start")

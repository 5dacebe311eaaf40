;;; test.el --- The set-up in docs/editors.md, against a real server  -*- lexical-binding: t -*-

;; From the repository's root, with equa on the PATH:
;;   emacs --batch -l editors/emacs/test.el -f ert-run-tests-batch-and-exit

(require 'ert)
(package-initialize)
(require 'eglot)

(with-temp-buffer
  (insert-file-contents "docs/editors.md")
  (eval-region (search-forward "```elisp\n") (- (search-forward "```") 3)))

(defun equa-test-until (test)
  "Let the server speak until TEST holds."
  (with-timeout (60 (ert-fail "Nothing came of waiting"))
    (while (not (funcall test))
      (accept-process-output nil 0.05))))

(defun equa-test-findings ()
  "The number of underlines."
  (flymake-start)
  (accept-process-output nil 0.05)
  (length (flymake-diagnostics)))

(ert-deftest equa-checks-plain-text-and-leaves-its-kindred-modes-alone ()
  (let ((default-directory (file-name-as-directory (make-temp-file "equa" t)))
        (eglot-sync-connect 60))
    (unwind-protect
        (progn
          (write-region "Ieri ha parlato l'avvocatessa Marta Neri.\n" nil "a.txt")
          (find-file "a.txt")
          (apply #'eglot (eglot--guess-contact))
          (equa-test-until (lambda () (= (equa-test-findings) 1)))

          (let* ((at (progn (search-forward "avvocat") (point)))
                 (dismiss (seq-find (lambda (action)
                                      (equal (plist-get (plist-get action :command) :command) "equa.dismiss"))
                                    (eglot-code-actions at at))))
            (jsonrpc-async-request (eglot-current-server) :workspace/executeCommand (plist-get dismiss :command)))
          (equa-test-until (lambda () (= (equa-test-findings) 0)))

          (find-file "a.tex")
          (latex-mode)
          (should-not (eglot-current-server))
          (should-not (equal (cdr (eglot--lookup-mode 'latex-mode)) '("equa" "server"))))
      (eglot-shutdown-all)
      (delete-directory default-directory t))))

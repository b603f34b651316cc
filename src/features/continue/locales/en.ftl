## The device that has the ledger

continue-preparing = If the browser asks for the camera, allow it: that helps the two devices find each other.
continue-scan = Scan this with your phone’s camera, or with Join a table in its app.
continue-scanOnWifi = Put your phone on this Wi-Fi. Scan this with its camera, or with Join a table in its app.
continue-private = Whoever scans it joins the table. Nobody gets the ledger until you confirm here.
continue-link = Or open this link on your phone
continue-scanBack = If your phone shows a code of its own, scan it here.
continue-question = Does the phone in your hand show this number?
continue-means = { $phone } will get the whole ledger. What it reads cannot be unread.
continue-yes = Yes, send it the ledger
continue-no = No, that is not my phone
continue-declined = That phone got no secrets. It is at the table as a player’s: you can remove it on the Table tab.
continue-several = More than one phone has scanned this code, so none gets the ledger. Show a new one to your phone alone.
continue-newCode = Show a new code
continue-onItsWay = The ledger is on its way. If your phone has dropped out, it gets it when it next links.
continue-done = Your phone has the ledger, with the same recovery code. You can still prepare here: the two catch up whenever they are linked.
continue-back = Back to the table
continue-needsLedger = Start this on the device where the GM’s ledger is open.

## The phone that asks for it

continue-compare = Check that your other screen shows this number, and confirm there.
continue-looking = Looking for the device that showed the code. Keep its screen open.
continue-expired = That code is no longer on screen, so this phone is still a player’s. On your other device, choose Continue on my phone for a new one.
refusal-isDisplay = A table screen never holds the ledger.
continue-scanAgain = Scan the code again

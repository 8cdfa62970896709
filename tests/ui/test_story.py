"""From the first start to the tax return: three exchanges, and one purchase that no file holds.

BTC  bought at Kraken: 0.5 for 15,000 + 30. Of them, 0.3 go to Bitvavo and sell for 18,000 - 45.
     Cost 15,030 * 0.3 / 0.5 = 9,018. Proceeds 17,955. Gain 8,937.
ETH  2 reach Binance from an exchange that has closed, where they cost 2,010, and sell for
     6,000 - 6. Proceeds 5,994. Gain 3,984.
Tax  on 12,921: 19 % of 6,000 + 21 % of 6,921 = 1,140 + 1,453.41 = 2,593.41.
"""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

FILES = {
    "kraken.csv": """\
txid,refid,time,type,subtype,aclass,asset,amount,fee,balance
L1,R1,2023-02-28 09:00:00,deposit,,currency,ZEUR,16000,0,16000
L2,R2,2023-03-01 10:00:00,trade,,currency,ZEUR,-15000,30,970
L3,R2,2023-03-01 10:00:00,trade,,currency,XXBT,0.5,0,0.5
L4,R3,2024-03-04 10:00:00,withdrawal,,currency,XXBT,-0.3,0,0.2
""",
    "bitvavo.csv": """\
Timezone,Date,Time,Type,Currency,Amount,Price (EUR),EUR received / paid,Fee currency,Fee amount,\
Status,Transaction ID,Address
Europe/Madrid,2024-03-05,12:00:00,sell,BTC,-0.3,60000,17955,EUR,45,Completed,b2,
Europe/Madrid,2024-03-04,11:40:00,deposit,BTC,0.3,,,BTC,0,Completed,b1,
""",
    "binance.csv": """\
User_ID,UTC_Time,Account,Operation,Coin,Change,Remark
1,2024-05-02 09:00:00,Spot,Deposit,ETH,2,
1,2024-05-03 10:00:00,Spot,Transaction Sold,ETH,-2,
1,2024-05-03 10:00:00,Spot,Transaction Revenue,EUR,6000,
1,2024-05-03 10:00:00,Spot,Transaction Fee,EUR,-6,
""",
}
BOXES = {
    "Row 1: Bitcoin, 1804 · Transmission value": "17955,00",
    "Row 1: Bitcoin, 1806 · Acquisition value": "9018,00",
    "Row 2: Ethereum, 1804 · Transmission value": "5994,00",
    "Row 2: Ethereum, 1806 · Acquisition value": "2010,00",
}


def test_a_newcomer_mends_a_missing_purchase_and_copies_the_boxes(newcomer, tmp_path):
    for name, rows in FILES.items():
        (tmp_path / name).write_text(rows, encoding="utf-8")
    newcomer.start()
    newcomer.pick("Tax residence", "Spain, common territory")
    newcomer.drop(*(tmp_path / name for name in FILES))
    newcomer.click("Import")
    newcomer.sees("Now ask about it")

    newcomer.click("Taxes")
    newcomer.wait(lambda: newcomer.visible(QComboBox))
    newcomer.pick("Tax year", "2024 · data missing")
    newcomer.click("Fix it in Review")

    newcomer.sees("The figures for 2024 are incomplete")
    newcomer.sees("ETH came in with no known cost")
    newcomer.click("Enter the original purchases…")
    newcomer.fill("Bought at", "Bittrex")
    newcomer.fill("Bought on", "10/01/2021")
    newcomer.fill("Total paid, with fees", "2010")
    newcomer.click("Add")
    newcomer.sees("Nothing to fix")

    newcomer.click("Go to Taxes")
    newcomer.sees("€2,593.41")
    newcomer.click("My files cover all my accounts up to 31 December 2024")
    newcomer.click("Renta WEB")
    newcomer.sees("Click a value to copy it")
    for box, expected in BOXES.items():
        newcomer.click(f"Copy {box}")
        assert QGuiApplication.clipboard().text() == expected

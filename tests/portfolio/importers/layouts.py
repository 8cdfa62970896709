"""Invented rows in each layout, with the route that must read them and what they must become."""

from typing import NamedTuple


class Layout(NamedTuple):
    route: str
    text: str
    first_at: str  # in UTC, for a user who says that their zone is UTC+2
    booked: list[str]
    skipped_lines: tuple[int, ...] = ()


LAYOUTS = {
    "kraken trades": Layout(
        "kraken-trades",
        """txid,ordertxid,pair,time,type,cost,fee,vol,margin
T1,O1,USDTZUSD,2024-05-01 10:00:00,buy,100,0.2,99,0
T2,O2,CHZUSD,2024-05-02 10:00:00,sell,30,0,200,0
T3,O3,USDTUSD,2024-05-03 10:00:00,sell,5,0,5,0
T4,O4,XDG/EUR,2024-05-04 10:00:00,buy,5,0,50,0
T5,O5,XBTEUR,2024-05-05 10:00:00,buy,500,1,0.01,100""",
        "2024-05-01 10:00:00",
        [
            "trade -100 USD +99 USDT fee 0.2 USD",
            "trade -200 CHZ +30 USD",
            "trade -5 USDT +5 USD",
            "trade -5 EUR +50 DOGE",
        ],
        (6,),
    ),
    "kraken futures": Layout(
        "kraken-futures",
        """uid,dateTime,type,symbol,contract,change,fee,realized funding,liquidation fee
u1,2024-05-01 10:00:00,cross-exchange transfer,eur,,200,,,
u2,2024-05-02 10:00:00,futures trade,pf_xbtusd,pf_xbtusd,0.5,,,
u3,2024-05-02 10:00:00,futures trade,usd,pf_xbtusd,9.25,0.5,-0.25,
u4,2024-05-03 10:00:00,funding rate change,usd,pf_xbtusd,0.1,,0.1,
u5,2024-05-04 10:00:00,futures liquidation,usd,pf_xbtusd,-43,1,0,2
u6,2024-05-04 10:00:01,conversion,eur,,-31,,,
u7,2024-05-04 10:00:01,conversion,usd,,33.65,,,""",
        "2024-05-01 10:00:00",
        [
            "internal -200 EUR +200 EUR",
            "derivative +10 USD fee 0.5 USD in PF_XBTUSD",
            "funding -0.25 USD in PF_XBTUSD",
            "funding +0.1 USD in PF_XBTUSD",
            "derivative -40 USD fee 3 USD in PF_XBTUSD",
            "trade -31 EUR +33.65 USD",
        ],
        (3,),
    ),
    "binance statement in Spanish": Layout(
        "binance-statement",
        """ID de usuario,Hora,Cuenta,Operación,Moneda,Cambiar,Comentario
1,24-05-01 10:00:00,Spot,Transaction Spend,EUR,-50,
1,24-05-01 10:00:00,Spot,Binance Convert,USDT,-9,
1,24-05-01 10:00:00,Spot,Staking Rewards,DOT,0.1,
1,24-05-01 10:00:00,Spot,Transaction Buy,ADA,100,
1,24-05-01 10:00:00,Spot,Binance Convert,XRP,18,
1,24-05-01 10:00:01,Spot,Transaction Fee,BNB,-0.001,
1,24-05-02 10:00:00,Spot,Small Assets Exchange BNB,DOT,-0.1,DOT to BNB
1,24-05-02 10:00:00,Spot,Small Assets Exchange BNB,XRP,-1,XRP to BNB
1,24-05-02 10:00:00,Spot,Small Assets Exchange BNB,BNB,0.001,XRP to BNB
1,24-05-02 10:00:00,Spot,Small Assets Exchange BNB,BNB,0.002,DOT to BNB
1,24-05-03 10:00:00,USD-MFutures,Fee,USDT,-0.2,
1,24-05-04 10:00:00,Spot,Buy Crypto With Card,LDO,7,
1,24-05-05 10:00:00,Spot,Savings Interest,LDBTC,0.00001,""",
        "2024-05-01 08:00:00",
        [
            "trade -50 EUR +100 ADA fee 0.001 BNB",
            "trade -9 USDT +18 XRP",
            "reward +0.1 DOT",
            "trade -0.1 DOT +0.002 BNB",
            "trade -1 XRP +0.001 BNB",
            "derivative fee 0.2 USDT",
            "unknown +7 LDO UNKNOWN_TX_TYPE",
            "reward +0.00001 BTC",
        ],
    ),
    "binance fills by market": Layout(
        "binance-trades",
        """Date(UTC),Market,Type,Price,Amount,Total,Fee,Fee Coin
2021-05-01 10:00:00,ADAEUR,BUY,1.5,10,15,0.01,ADA
2021-05-02 10:00:00,BTCBUSD,SELL,50000,0.1,5000,0.01,BNB""",
        "2021-05-01 10:00:00",
        ["trade -15 EUR +10 ADA fee 0.01 ADA", "trade -0.1 BTC +5000 BUSD fee 0.01 BNB"],
    ),
    "coinbase": Layout(
        "coinbase",
        """Timestamp,Transaction Type,Asset,Quantity Transacted,Spot Price Currency,Subtotal,\
Total (inclusive of fees),Fees,Notes
2022-05-01T10:00:00Z,Sell,BTC,0.01,EUR,300.00,297.00,3.00,Sold 0.01 BTC for €297.00 EUR
2022-05-02T10:00:00Z,Convert,BTC,0.005,EUR,150.00,151.00,,"Converted 0,005 BTC to 1.250,5 XLM"
2022-05-03T10:00:00Z,Advance Trade Buy,SOL,2,EUR,90,91,1,Bought 2 SOL for 95.5 USDC on SOL-USDC
2022-05-04T10:00:00Z,Receive,GRT,3,EUR,1.00,,,Received 3 GRT from Coinbase Earn
2022-05-05T10:00:00Z,Pro Deposit,SOL,1,EUR,,,,
2022-05-06T10:00:00Z,Send,ETH2,1,EUR,,,,
2022-05-06T10:00:00Z,Receive,ETH,1,EUR,,,,
2022-05-07T10:00:00Z,Novelty,ETH,1,EUR,,,,""",
        "2022-05-01 10:00:00",
        [
            "trade -0.01 BTC +300 EUR fee 3 EUR",
            "trade -0.005 BTC +1250.5 XLM worth 150 EUR",
            "trade -95.5 USDC +2 SOL worth 91 EUR",
            "airdrop +3 GRT worth 1 EUR",
            "withdrawal -1 SOL",
            "internal",
        ],
        (9,),
    ),
    "bitvavo": Layout(
        "bitvavo",
        """Timezone,Date,Time,Type,Currency,Amount,Received / Paid Currency,Received / Paid Amount,\
Fee currency,Fee amount,Status,Transaction ID
Europe/Madrid,2024-01-15,10:00:00,buy,ADA,100,USDC,-49.9,USDC,-0.1,Completed,a
Europe/Madrid,2024-01-16,10:00:00,withdrawal,ADA,-20.156874000000003,,,ADA,0.2,Completed,b
Europe/Madrid,2024-01-17,10:00:00,withdrawal,ADA,-5,,,ADA,0.2,Canceled,c""",
        "2024-01-15 09:00:00",
        ["trade -50 USDC +100 ADA fee -0.1 USDC", "withdrawal -19.956874 ADA fee 0.2 ADA"],
        (4,),
    ),
    "bit2me in English": Layout(
        "bit2me",
        """OPERATION,TO AMOUNT,TO CURRENCY,FROM AMOUNT,FROM CURRENCY,FEE AMOUNT,FEE CURRENCY,\
EXCHANGE,GROUP,DESCRIPTION,DATE,ID,TO RATE EUR,FROM RATE EUR
Trade,200,XRP,100,EUR,1,XRP,Bit2Me,trading,,2022-05-01 10:00,1,0.5,1
Swap,199,XRP,100,USDC,1,XRP,Bit2Me,pocket,,2022-05-02 10:00,2,0.5,1""",
        "2022-05-01 10:00:00",
        ["trade -100 EUR +200 XRP fee 1 XRP", "trade -100 USDC +200 XRP fee 1 XRP"],
    ),
    "bitpanda": Layout(
        "bitpanda",
        """Transaction ID,Timestamp,Transaction Type,In/Out,Amount Fiat,Fiat,Amount Asset,Asset,\
Asset class,Fee,Fee asset
F1,2024-05-01T10:00:00+02:00,deposit,incoming,102,EUR,-,EUR,Fiat,2.00,EUR
T1,2024-05-02T10:00:00+02:00,buy,outgoing,50,EUR,2,LINK,Stock (derivative),-,-
T2,2024-05-03T10:00:00+02:00,buy,outgoing,25,EUR,1,Silver,Metal,-,-
T3,2024-05-03T10:00:00+02:00,buy,incoming,0,EUR,1,Silver,Metal,-,-
C1,2024-05-04T10:00:00+02:00,transfer,outgoing,4,EUR,8,ADA,Cryptocurrency,-,-""",
        "2024-05-01 08:00:00",
        [
            "deposit +102 EUR fee 2 EUR",
            "trade -50 EUR +2 LINK.BITPANDA",
            "trade -25 EUR +1 SILVER",
            "unknown -8 ADA worth 4 EUR UNKNOWN_TX_TYPE",
        ],
        (5,),
    ),
    "bitpanda's oldest": Layout(
        "bitpanda",
        """ID,Type,In/Out,Amount Fiat,Fee,Fiat,Amount Asset,Asset,Status,Created at
a,buy,outgoing,50,0,EUR,0.01,BTC,finished,2019-05-01T10:00:00+02:00
b,buy,outgoing,50,0,EUR,0.01,BTC,canceled,2019-05-01T11:00:00+02:00
ID,Type,In/Out,Amount Fiat,Fee,Fiat,Amount Asset,Asset,Status,Created at""",
        "2019-05-01 08:00:00",
        ["trade -50 EUR +0.01 BTC"],
        (3, 4),
    ),
    "bitstamp's older": Layout(
        "bitstamp-old",
        """Type,Datetime,Account,Amount,Value,Rate,Fee,Sub Type
Market,"Sept. 03, 2021, 12:05 AM",Main Account,5 1INCH,12.50 EUR,2.5 EUR,0.05 EUR,Buy""",
        "2021-09-03 00:05:00",
        ["trade -12.5 EUR +5 1INCH fee 0.05 EUR"],
    ),
    "bitstamp": Layout(
        "bitstamp",
        """ID,Account,Type,Subtype,Datetime,Amount,Amount currency,Value,Value currency,Rate,Fee,\
Fee currency
1,Main,Market,Sell,2024-05-01T10:00:00Z,0.5,ETH,1500,EUR,3000,4.5,EUR
2,Main,Staking reward,,2024-05-02T10:00:00Z,0.01,ETH2R,,,,,
3,Main,Withdrawal,,2024-05-03T10:00:00Z,0.2,ETH,,,,0.001,ETH""",
        "2024-05-01 10:00:00",
        [
            "trade -0.5 ETH +1500 EUR fee 4.5 EUR",
            "reward +0.01 ETH",
            "withdrawal -0.2 ETH fee 0.001 ETH",
        ],
    ),
    "crypto.com": Layout(
        "cryptocom",
        """Timestamp (UTC),Currency,Amount,To Currency,To Amount,Native Currency,Native Amount,\
Transaction Kind
2024-05-01 10:00:00,CRO,500,,,EUR,60,crypto_purchase
2024-05-02 10:00:00,CRO,-100,,,EUR,12,finance.lockup.dpos_lock.crypto_wallet
2024-05-03 10:00:00,CRO,1,,,EUR,0.12,finance.lockup.dpos_compound_interest.crypto_wallet
2024-05-04 10:00:00,CRO,-50,,,EUR,-6,card_top_up
2024-05-05 10:00:00,CRO,20,,,EUR,2.4,crypto_to_exchange_transfer
2024-05-06 10:00:00,CRO,-2,,,EUR,-0.24,card_cashback_reverted
2024-05-07 10:00:00,CRO,9,,,EUR,1,dynamic_coin_swap_credited""",
        "2024-05-01 10:00:00",
        [
            "trade -60 EUR +500 CRO",
            "internal -100 CRO +100 CRO worth 12 EUR",
            "reward +1 CRO worth 0.12 EUR",
            "payment -50 CRO worth 6 EUR",
            "withdrawal -20 CRO worth 2.4 EUR",
            "unknown -2 CRO worth 0.24 EUR UNKNOWN_TX_TYPE",
        ],
        (8,),
    ),
    "revolut": Layout(
        "revolut",
        """Symbol,Type,Quantity,Price,Value,Fees,Date
BTC,Buy,0.1,"€30,000.00","€3,000.00",€29.70,"May 1, 2024, 10:00:00\u202fPM"
BTC,Sell,0.01,"400,000.00 SEK","4,000.00 SEK",0.00 SEK,"11 Jun 2024, 13:24:26"
DOT,Learn reward,0.5,,,,"Jul 1, 2024, 1:00:00 AM\"""",
        "2024-05-01 20:00:00",
        ["trade -3000 EUR +0.1 BTC fee 29.7 EUR", "trade -0.01 BTC +4000 SEK", "airdrop +0.5 DOT"],
    ),
    "kucoin fills": Layout(
        "kucoin-fills",
        """UID,Order ID,Symbol,Side,Filled Amount,Filled Volume,Filled Volume (USDT),\
Filled Time(UTC-03:30),Fee,Fee Currency
1,o,ETH-BTC,BUY,2,0.1,6000,2024-05-01 10:00:00,0.0001,BTC""",
        "2024-05-01 13:30:00",
        ["trade -0.1 BTC +2 ETH fee 0.0001 BTC"],
    ),
    "kucoin orders": Layout(
        "kucoin-orders",
        """UID,Order Time(UTC),Symbol,Side,Order Amount,Filled Amount,Filled Volume,\
Filled Time(UTC),Fee,Fee Currency,Status
1,2024-04-01 10:00:00,ETH-BTC,SELL,5,2,0.1,2024-05-01 10:00:00,0.0001,BTC,part_deal""",
        "2024-05-01 10:00:00",
        ["trade -2 ETH +0.1 BTC fee 0.0001 BTC"],
    ),
    "kucoin's older fills": Layout(
        "kucoin-fills",
        """oid,symbol,dealPrice,dealValue,amount,fee,direction,createdDate,
a,KCS-USDT,2,20,10,0.02,BUY,2019-05-01 10:00:00,""",
        "2019-05-01 02:00:00",
        ["trade -20 USDT +10 KCS fee 0.02 USDT"],
    ),
    "kucoin withdrawals": Layout(
        "kucoin-transfers",
        """UID,Time(UTC),Coin,Amount,Fee,Withdrawal Address/Account,Transfer Network,Status,Remarks
1,2024-05-01 10:00:00,USDT,100,1,x,TRC20,SUCCESS,
1,2024-05-02 10:00:00,USDT,100,1,x,TRC20,FAILURE,""",
        "2024-05-01 10:00:00",
        ["withdrawal -100 USDT fee 1 USDT"],
        (3,),
    ),
    "kucoin's older deposits": Layout(
        "kucoin-transfers",
        "Time,Coin,Amount,Type,Remark\n2020-05-01 10:00:00,BTC,0.5,Blockchain,",
        "2020-05-01 02:00:00",
        ["deposit +0.5 BTC"],
    ),
    "kucoin's account history": Layout(
        "kucoin-history",
        """UID,Account Type,Currency,Side,Amount,Fee,Time(UTC),Remark,Type
1,main,ARB,Deposit,5,0,2024-05-01 10:00:00,,Airdrop
1,main,ARB,Withdrawal,1,0,2024-05-02 10:00:00,,Convert Dust to KCS
1,main,KCS,Deposit,0.1,0,2024-05-02 10:00:00,,Convert Dust to KCS
1,main,KCS,Deposit,3,0,2024-05-03 10:00:00,,Spot""",
        "2024-05-01 10:00:00",
        ["airdrop +5 ARB", "trade -1 ARB +0.1 KCS"],
        (5,),
    ),
    "bybit trading": Layout(
        "bybit-trading",
        """UID: 1,Company Name:
Currency,Contract,Type,Direction,Quantity,Position,Filled Price,Funding,Fee Paid,Cash Flow,Change,\
Time(UTC)
SOL,SOLUSDT,TRADE,BUY,2,0,100,0,-0.002,2,1.998,2024-05-01 10:00:00
ETH,ETHUSDT,TRADE,BUY,1,0,3000,0,0,1,1,2024-05-01 10:00:00
USDT,SOLUSDT,TRADE,BUY,-200,0,100,0,0,-200,-200,2024-05-01 10:00:00
USDT,ETHUSDT,TRADE,BUY,-3000,0,3000,0,0,-3000,-3000,2024-05-01 10:00:00
USDT,BTCUSDT,TRADE,SELL,0.1,0,60000,0,-3,50,47,2024-05-02 10:00:00
USDT,BTCUSDT,SETTLEMENT,BUY,0.1,0.1,60000,-0.6,0,0,-0.6,2024-05-03 10:00:00""",
        "2024-05-01 10:00:00",
        [
            "trade -200 USDT +2 SOL fee 0.002 SOL",
            "trade -3000 USDT +1 ETH",
            "derivative +50 USDT fee 3 USDT in BTCUSDT",
            "funding -0.6 USDT in BTCUSDT",
        ],
    ),
    "bybit funding": Layout(
        "bybit-funding",
        """Date & Time(UTC),Coin,QTY,Type,Account Balance,Description
2024-05-01 10:00:00,EUR,50,Fiat,50,Deposit
2024-05-02 10:00:00,EUR,-20,Transfer out,30,Transfer to Unified Trading Account""",
        "2024-05-01 10:00:00",
        ["deposit +50 EUR", "internal -20 EUR +20 EUR"],
    ),
    "bitget spot": Layout(
        "bitget-spot",
        """order;Date;Coin;Type;Amount;Fee;Available
\t1100000000000000001;2024-05-01 10:00:00;BGB;Buy;100;-0.1;99.9
\t1100000000000000002;2024-05-01 10:00:00;USDT;Sell;-120;0;5""",
        "2024-05-01 08:00:00",
        ["trade -120 USDT +100 BGB fee 0.1 BGB"],
    ),
    "bitget fills": Layout(
        "bitget-fills",
        """Date,Trading pair,Base Asset,Quote Asset,Direction,Price,Amount,Total,Fee,Fee Coin
2024-05-01 10:00:00,BGB/USDT,BGB,USDT,Sell,1.2,10,12,0.01,USDT
2024-05-01 10:00:00,BGB/USDT,BGB,USDT,Sell,1.2,10,12,0.01,USDT""",
        "2024-05-01 08:00:00",
        ["trade -10 BGB +12 USDT fee 0.01 USDT"] * 2,
    ),
    "bitget futures": Layout(
        "bitget-futures",
        """Order,Date,Coin,Futures,Margin Mode,Type,Amount,Fee,Wallet balance
1,2024-05-01 10:00:00,USDT,BTCUSDT,crossed,close_long,-12,-0.5,100
2,2024-05-02 10:00:00,USDT,BTCUSDT,crossed,contract_main_settle_fee,0.3,0,100.3""",
        "2024-05-01 08:00:00",
        ["derivative -12 USDT fee 0.5 USDT in BTCUSDT", "funding +0.3 USDT in BTCUSDT"],
    ),
    "bitunix": Layout(
        "bitunix",
        """Date (UTC),Label,Outgoing Asset,Outgoing Amount,Incoming Asset,Incoming Amount,\
Fee Asset,Fee Amount,Trx. ID,Comment
2024-05-01 10:00:00,Deposit,,0,XRP,30,,0,T1,
2024-05-02 10:00:00,Withdraw,XRP,20,,0,XRP,0.2,T1,""",
        "2024-05-01 10:00:00",
        ["deposit +30 XRP", "withdrawal -20 XRP fee 0.2 XRP"],
    ),
    "tangem": Layout(
        "tangem",
        "Date,Type,Asset,Amount,Fee,Notes\n2024-05-01 10:00:00 UTC,SEND,XLM,40,0.01,",
        "2024-05-01 10:00:00",
        ["withdrawal -40 XLM fee 0.01 XLM"],
    ),
    "nexo": Layout(
        "nexo",
        """Transaction,Type,Input Currency,Input Amount,Output Currency,Output Amount,\
USD Equivalent,Fee,Fee Currency,Details,Date / Time
N1,DepositToExchange,EUR,100,EURX,100,$108.00,-,-,approved / Top up,2024-01-15 10:00:00
N2,ExchangeDepositedOn,EUR,100,EURX,100,$108.00,-,-,approved / EUR to EURX,2024-01-15 10:00:00
N3,Exchange,EURX,-100,NEXONEXO,80,$108.00,1,EURX,approved / Exchange,2024-01-16 10:00:00
N4,Interest,USD,-0.5,,0,$0.50,-,-,approved / Interest,2024-01-17 10:00:00
N5,Withdrawal,NEXO,-5,NEXO,5,$6.00,-,-,pending / NEXO withdrawal,2024-01-18 10:00:00""",
        "2024-01-15 09:00:00",
        [
            "internal -100 EUR +100 EUR worth 108 USD",
            "deposit +100 EUR worth 108 USD",
            "trade -99 EUR +80 NEXO fee 1 EUR worth 108 USD",
            "interest_paid -0.5 USD worth 0.5 USD",
        ],
        (6,),
    ),
    "ledger live": Layout(
        "ledger-live",
        """Operation Date,Status,Currency Ticker,Operation Type,Operation Amount,Operation Fees,\
Operation Hash,Account Name,Account xpub
2024-05-01T10:00:00.000Z,Confirmed,BTC,IN,0.5,0.0001,h1,Savings,xpubSECRET1
2024-05-02T10:00:00.000Z,Confirmed,BTC,OUT,0.1002,0.0002,h2,Savings,xpubSECRET1
2024-05-03T10:00:00.000Z,Confirmed,BTC,OUT,0.2001,0.0001,h3,Savings,xpubSECRET1
2024-05-03T10:00:00.000Z,Confirmed,BTC,IN,0.2,0.0001,h3,Spending,xpubSECRET2
2024-05-04T10:00:00.000Z,Confirmed,ETH,FEES,0.003,0.003,h4,Ethereum,0xSECRET
2024-05-05T10:00:00.000Z,Confirmed,ATOM,DELEGATE,50,0.01,h5,Cosmos,cosmosSECRET
2024-05-06T10:00:00.000Z,Failed,BTC,OUT,0.1,0.0001,h6,Savings,xpubSECRET1""",
        "2024-05-01 10:00:00",
        [
            "deposit +0.5 BTC",
            "withdrawal -0.1 BTC fee 0.0002 BTC",
            "internal fee 0.0001 BTC",
            "fee -0.003 ETH",
            "fee -0.01 ATOM",
        ],
        (8,),
    ),
    "trezor": Layout(
        "trezor",
        """Timestamp;Date;Time;Type;Transaction ID;Fee;Fee unit;Address;Label;Amount;Amount unit
1714557600;1/5/2024;12:00:00;RECV;t1;0.0001;BTC;a;;0.5;BTC
1714644000;2/5/2024;12:00:00;SENT;t2;0.0002;BTC;b;;0.1;BTC
1714644000;2/5/2024;12:00:00;SENT;t2;;;c;;0.1;BTC
1714730400;3/5/2024;12:00:00;SELF;t3;0.0003;BTC;a;;0.2;BTC""",
        "2024-05-01 10:00:00",
        [
            "deposit +0.5 BTC",
            "withdrawal -0.1 BTC fee 0.0002 BTC",
            "withdrawal -0.1 BTC",
            "fee fee 0.0003 BTC",
        ],
    ),
    "koinly simple": Layout(
        "koinly",
        """Koinly Date,Amount,Currency,Label
2024-05-01 10:00 UTC,0.5,SOL,staking
2024-05-02 10:00 UTC,-0.2,SOL,""",
        "2024-05-01 10:00:00",
        ["reward +0.5 SOL", "withdrawal -0.2 SOL"],
    ),
    "koinly trades": Layout(
        "koinly",
        "Koinly Date,Pair,Side,Amount,Total\n2024-05-01 10:00 UTC,SOL-EUR,Sell,2,250",
        "2024-05-01 10:00:00",
        ["trade -2 SOL +250 EUR"],
    ),
    "koinly's report": Layout(
        "koinly-report",
        """Transaction report 2024

Date,Type,Tag,Sending Wallet,Sent Amount,Sent Currency,Receiving Wallet,Received Amount,\
Received Currency,Fee Amount,Fee Currency,Gain (EUR),Net Value (EUR)
2024-05-01 10:00:00 UTC,crypto_deposit,Reward,,,,Kraken,"0,5",SOL,,,,"62,50"
2024-05-02 10:00:00 UTC,transfer,,Kraken,"0,4",SOL,Phantom,"0,4",SOL,"0,01",SOL,,""",
        "2024-05-01 10:00:00",
        [
            "reward +0.5 SOL worth 62.5 EUR in Kraken",
            "withdrawal -0.4 SOL fee 0.01 SOL in Kraken",
            "deposit +0.4 SOL in Phantom",
        ],
    ),
    "koinly's bulk edit": Layout(
        "koinly-bulk-edit",
        """ID (read-only),Date (UTC),Type,Tag,From Wallet (read-only),From Amount,From Currency,\
To Wallet (read-only),To Amount,To Currency,Fee Amount,Fee Currency,Deleted
A,2024-05-01 10:00,trade,,Kraken;kraken,0.1,BTC;1,Kraken;kraken,6000,EUR;11,0,,false
B,2024-05-02 10:00,deposit,,,0,,Kraken;kraken,1,BTC;1,0,,TRUE""",
        "2024-05-01 10:00:00",
        ["trade -0.1 BTC +6000 EUR in Kraken"],
        (3,),
    ),
    "cointracking with values": Layout(
        "cointracking",
        """Type,Buy,Cur.,Value\u00a0in\u00a0BTC,Value\u00a0in\u00a0EUR,Sell,Cur.,Value in BTC,\
Value in EUR,Spread,Exchange,Group,Date
Operación,10,SOL,0.02,1190,0.4,ETH,0.02,1200,,Binance,,01.05.2024 10:00
Margin Loss,,,,,25,USDT,0.0004,23,,Binance,,02.05.2024 10:00""",
        "2024-05-01 08:00:00",
        [
            "trade -0.4 ETH +10 SOL worth 1200 EUR in Binance",
            "derivative -25 USDT worth 23 EUR in Binance",
        ],
    ),
}

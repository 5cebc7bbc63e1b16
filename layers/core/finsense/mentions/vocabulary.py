"""Words that are not securities, however much they look like tickers or names."""

from finsense.mentions.spelling import fold, name_key


def word_set(spaced: str) -> frozenset[str]:
    return frozenset(fold(spaced).split())


# The small words of English. In capitals they are more often stress than a ticker.
ENGLISH = word_set("""
    a about after again against all also am an and any are as at bad be been before best better
    between big both but buy by can could did do does doing done down each ever every for from get
    give go going good got had has have he hello help her here hey hi high him his how i if in into
    is it its just last less like long low many may me more most much must my need never new next no
    not now of off ok okay old on one only or other our out over own past please pls real really
    right safe see sell she should show since so some still tell than thank thanks that the their
    them then there these they think this those to today too top two under up us very want was we
    well were what when where which who why will with worth would year years yes yet you your
""")

# Words that mark a text as Roman Urdu. Spelling is free, so the usual variants are all here.
ROMAN_URDU = word_set("""
    aaj aap aapka aapki aaya abhi accha acha achha achi agar agla aglay agle aik aisa aj alaikum
    amreeka apka apki apna apne apni assalam aur baad baare baat bachat baray barha barhega barhi
    bata bataen batain bataiye batana batao batayein batayen bech bechna bechun behtar bhai bhao bhi
    bohat bohot btao chahie chahiye chahta chahti chal dein dekho dena dijiye dikha dikhao dikhayein
    diya dono faida gaya gayi gir gira giri guzishta hafta hafte hai hain hamein hazar hein hoga
    hogi hon honge hoon hota hoti hua hui hun iska iski jab jata jayega ka kab kahan kaisa kaisay
    kaise kaisi kal kar kardo karein karen karna karo karoon karta karte karun kaun kaunsa ke keemat
    kesa kese kharab khareed khareedna khareedun kharid kharidna ki kis kitna kitnay kitne kitni
    kiya koi kon konsa kuch kya kyon kyun lagta lekin lena liye loon lun maheene mahina mahinay
    mahine mein mera meray meri mujhay mujhe mujhy munafa muqabla nahi nahin ne neeche nuqsan paas
    paisa paise pehle phir pichla pichlay pichle qeemat qimat raha rahe rahi rakha rakhun saal sab
    sahi sakta sakte se shukriya shuru tak tha theek thi tum upar wala wale wali woh ya yaar yeh
    zara zyada
""")

# Roman Urdu too, but also English or a ticker, so they say nothing of the language.
SHARED = word_set("""
    ab ap band bare bas de din do ga ge gi ha hal he hi ho hum in is ja jo kam kay kia ko kr le lo
    ma mai main mar mat may me mere na or par pe per sa so the to un us ye
""")

THE_USER = word_set("i we my our mein main mene maine mera meri mere میں میرا میری میرے")

# Abbreviations and terms that investors put in capitals. They are tickers only when marked: $AI.
JARGON = word_set("""
    aaoifi ac adr aed ai aka api apr apy asap ath atm aud aum bank bond bps brics btw cad cagr capex
    cash cd cdc ceo cfd cfo cgt cheap chf cng cnic cny coo covid cpec cpi cpu cto cuda dca dcf defi
    dr drip dyor ebit ecb edt em eod eps esg esop espp est etc etf etfs eu eur ev faang fafsa faq
    fbr fcf fd fda fdic fed fire fomc fomo food fred ftc fund fx fy fyi gaap gas gbp gdp gem gpt gpu
    great gst halal haram heloc hr hsa hysa id imf imo inr ipo ira irr irs isa iso it jpy kibor kmi
    kse kyc llc llm lng lol lpg lse ltd macd mag meme ml mom mtd nav nft nse nyse oled opec otc pb
    pc pce pdf pe peg penny pib pk pkr pmi ppi ppp psx pt qe qoq qtd ram rbi rda reit reits rent rmd
    roa roe roi roic roth rs rsi rsu sar sbp sec secp sip sma small sofr spac ssd sukuk suv tam
    tbill tech tfsa tips tldr ttm tv uae uk usa usd value vat vs wacc xyz yolo yoy ytd ytm zakat
""")

# Tickers in the directory that are also words. They count in capitals, or by the wording.
TICKER_WORDS = word_set("""
    aal acn ada agg ally anet apo app arm asl axon baba bac bata bil bok bop bud cat cava coin cop
    cost crm dal dash deck dell deo dia dis docu doge dot dow eric etha exc expe fang fatima feroz
    fico fig gal gap gild gis hal hims hon hood hubs hum ice image inda indu joby kel key len lin
    link luck lulu luv mar mara mari met meta mrna mughal nee nem net noc nok octopus open oxy path
    pep pins plug pol power ppl prema race reliance rio riot san sap shop shy snap snow sol spot spy
    sys team tele tip treet umma unity ups usb vale vig vod wafi well yum
""")

# Tickers that capitals do not prove, since they are also abbreviations or words of stress.
ABBREVIATIONS = word_set("""
    aa ada amt app bb cb cci ci cl crm db dd de dg ed el et fang fico gap gd ice image jd key li lt
    ltc ma mo mp ms net nu open pm power psa se td team tip ul usb wm
""")

# Phrases that hold a name or a ticker and do not mean it.
_IDIOMS = """
    target price, target prices, price target, target return, target date, target rate, on target,
    gold standard, gold mine, gold miners, gold mining, digital gold, silver lining, silver bullet,
    shell company, shell companies, big apple, amazon rainforest, amazon river, oracle of omaha,
    good luck, bad luck, cost price, cost basis, buy all, sell all, all shares, buy now, sell now,
    buy low, right now, olive oil, cooking oil, palm oil, oil and gas, oil stock, oil stocks,
    gold stock, gold stocks, dollar cost, net return, net price, net worth, spot price, open price,
    on robinhood, on coinbase, on reddit, on facebook, on nasdaq, on the nasdaq, nasdaq listed,
    google finance, google sheets, microsoft excel, apple pay, google pay, plan b, series b,
    class b, class c, t bill, t bills, t bond, t bonds, c corp, power prices, سونے سے پہلے
"""
IDIOMS = frozenset(name_key(phrase) for phrase in _IDIOMS.split(","))

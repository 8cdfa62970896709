"""Words that mean the same to the router, in both languages, so that one example covers many.

Words are written without accents, and an underscore joins the words of a phrase. A word that
is not here stands for itself if an example uses it, and is otherwise a reason to be unsure.
"""

from collections.abc import Sequence

from criptofolio_desktop.advisor.routing.words import Phrases

_FILLER = """
    a a_dia_de_hoy a_ver abierta abiertas abierto abiertos able about absolutely acaso acerca across
    actual actuales actually actualmente ademas afecta afectan afecten affect affecting affects
    again ahi ahora ahora_mismo al all_right alli already alright also although altogether always am
    an and anyway appear appears approx approximate approximately aproximadamente aproximado aqui
    are around as as_of_now asi ask at at_the_moment atm aun basically bastante be because been
    before being bit breve brevemente brief briefly bro bruto btw buenas buenas_tardes bueno
    buenos_dias but by bye cada calcula calculame calculate can can_you capital certainly check
    cheers claro clear clearly colega come comenta comentame compute con concerning concretamente
    confirm confirma confirmar conocer consultar contar corresponde corresponden cosa could couple
    cuenta_me cuentame cuestion curious current currently dame dar darme das de de_momento dear
    decir decirme definitely del deseo dices did diga digas dime dinos disculpa display do does
    doing_it done duda dude dunno e each earlier echa echar el else en en_este_momento en_realidad
    end_up ended_up enough enseguida ensename ensenar ensenarme entonces era es esa ese especially
    esta estado_haciendo estan estar estas este esto estos even_so eventually exact exacta
    exactamente exactly exacto fast favor figure_out finally find find_out for forget forgot
    forgotten frankly from fue fueron get get_back gets_back getting give glad go_ahead going_to
    gonna good_afternoon good_evening good_morning got_it gracias gross guess gustaria guys ha haber
    habia habla hablame hacer han hang happen_to has hasta_ahora hasta_la_fecha hay haya haz hazme
    hecho hello help help_me helpful here hey hi hmm hola honest honestly hope i_need i_want
    i_would_like id_like idea if_there igualmente in in_plain_english in_simple_terms incluso indica
    indicame inform informame interesa interested into is item just keen kind_of kindly know la las
    le lemme les let let_me_know lets level like likely list lista listado listame little lo lol
    look look_at look_up looking looking_at looks los luego man market mas_o_menos mate may maybe me
    me_gustaria mercado might mira mirar mismamente moment more_or_less mostrar mostrarme muestra
    muestrame muy nada_mas near necesitaria necesito need net neta netas neto netos nice nos now
    nowadays nuestro o obviously of oh ok okay olvidado olvide on one only onto open or os our_own
    out over overall_then oye pa para pasame patrimonial patrimoniales perdon perdona perhaps pero
    please pls plz poco podemos podido podria podrias ponme por porfa porfavor possible possibly
    precise precisely pregunta preguntar present presently pretty probably provide puede puedes
    puedo pues pull pull_up queria question quick quickly quiero quisiera quite quiza quizas rapido
    rather read real real_quick reales really realmente recordar recuerdame recuerdo regarding
    related remember remind respecto_a right_now rn roughly run sabe saber sabes sabria sabrias saca
    sacame se sea see seem seems seguro ser several show si_hay sido siempre simple simplemente
    simply since_then sitting size so so_far sobre solamente solo some somehow son soon sorry
    sort_of specific specifically still stuff su such sum_it sure sus talk tambien tan tanto tbh te
    tell tema than thank_you thanks that the then there these these_days things this those though
    through thx till_now tio to to_date todavia together truly try trying tu u uh uhm um un una unas
    unos unsure until until_now up_to use used va_a vale_pues vamos veas venga veo ver verdad very
    ves view vistazo_a walk wanna want want_to wants was way well were whether while wise wish with
    within wonder wondering work_out wow xfa y ya yeah yes yet yo yo_que you your
"""

_CONCEPTS = {
    "what": "what whats wat wht que q k ke",
    "which": "which cual cuales",
    "how": "how hows como que_tal",
    "much": """how_much how_many much many amount amounts quantity quantities number_of units cuanto
        cuanta cuantos cuantas qto cnto kuanto cantidad cantidades unidades""",
    "when": "when cuando date dates fecha fechas how_long since_when desde_cuando",
    "where": "where wheres donde",
    "why": "why por_que porque xq pq how_come",
    "who": "who whos quien quienes",
    "my": "i im ive id my mine we our myself mi mis mio mia mios mias he estoy soy llevo hemos",
    "it": "it its them they eso ello ellos ellas",
    "if": """if suppose supposing imagine assuming assume say hypothetically scenario simulate
        simulation si supon supongamos suponiendo imagina imaginate escenario simula simulacion
        en_caso_de pongamos ponle""",
    "would": "would wd seria serian pasaria quedaria",
    "will": "will future next_week next_month tomorrow futuro manana sera",
    "not": """no not dont doesnt didnt cant cannot isnt arent havent without sin ni ningun ninguna
        couldnt wasnt hasnt""",
    "any": "any anything something algo algun alguna alguno algunos algunas",
    "total": """total totals overall all everything whole entire combined in_all lifetime all_time
        ever todo toda todos todas global conjunto entero entera completo completa general full
        acumulado acumulada since_i_started desde_el_principio desde_que_empece""",
    "hold": """hold holding have got own owned possess left remaining hodl hodling sitting_on stored
        keep kept held contain contains tener tenemos tiene tienen queda quedan guardo guardado
        guardados dispongo have_i_got""",
    "balance": "balance balances position stack bag stash saldo saldos posicion tenencia",
    "portfolio": """portfolio porfolio folio holdings bags investments investment net_worth wealth
        positions cartera portafolio portafolios patrimonio inversiones inversion posiciones
        tenencias inventory inventario""",
    "coins": """coin coins crypto cryptos cryptocurrency cryptocurrencies token tokens asset assets
        altcoins alts ones shitcoins moneda monedas cripto criptos criptomoneda criptomonedas
        criptodivisas activo activos criptoactivos""",
    "money": "money funds cash fiat dinero pasta fondos efectivo guita plata liquidez",
    "account": """account accounts wallet wallets exchange exchanges platform platforms cuenta
        cuentas monedero monederos billetera plataforma plataformas""",
    "worth": """worth value valued valuation values equity vale valen valor valorada valorado
        valorados valoracion asciende suma suman equivale equivalen valorar""",
    "would worth": "valdria valdrian valdra valdran",
    "would hold": "tendria tendre",
    "would gain": "ganaria sacaria perderia",
    "would pay": "pagaria tributaria",
    "price": """price prices priced quote quotes trading trading_at going_for rate px precio precios
        cotiza cotizan cotizacion cotizaciones cuesta cuestan a_cuanto a_como a_como_anda a_como_va
        a_cuanto_anda a_cuanto_va going_rate""",
    "what {coin} price": "whats_{coin}_at what_is_{coin}_at",
    "own {term}": "my_{term} mi_{term} mis_{term}",  # asks for a figure, not a definition
    "latest": "latest last live recent newest ultimo ultima ultimos ultimas reciente en_vivo",
    "today": "today todays hoy",
    "gain": """gain gains gained gaining profit profits profitable made make making earn earned
        earnings earning pnl p_l pl win winning won green up ahead result results loss losses lose
        lost losing red down underwater under_water rekt ganado ganando gane gano ganar ganancia
        ganancias beneficio beneficios plusvalia plusvalias perdido perdiendo perdi pierdo perder
        perdida perdidas minusvalia minusvalias verde rojo numeros_rojos positivo negativo palmado
        palmando palme sacado saque resultado resultados sacando""",
    "realized": """realized realised realize realise locked_in realizado realizada realizados
        realizadas materializado materializadas""",
    "unrealized": """unrealized unrealised paper on_paper latente latentes no_realizado no_realizada
        no_realizados no_realizadas sin_realizar""",
    "return": """roi returns performance perform performed performing yield rentabilidad rendimiento
        rentable rinde rendido retorno""",
    "doing": "doing going voy va van ido yendo marcha anda haciendo",
    "best": """best worst top_performer winner winners loser losers mejor mejores peor peores
        ganadora perdedora""",
    "most": """most biggest largest top main heaviest dominant smallest mayor mayores principal
        principales mas_grande mas_grandes""",
    "more": "more less higher lower better worse mas menos",
    "summary": """summary summarize summarise overview snapshot recap rundown status situation
        picture glance resumen resume resumeme situacion estado vistazo panorama foto vision""",
    "detail": "detail details detailed info information detalle detalles informacion ficha",
    "kpi": """kpi kpis metrics metric indicators stats statistics key_figures key_numbers numbers
        figures dashboard indicadores metricas estadisticas cifras numeros win_rate
        tasa_de_acierto""",
    "share": """percent percentage percentages pct share shares weight weights weighting weighted
        proportion fraction portion part exposure exposed dominance porcentaje porcentajes
        por_ciento peso pesos pesa pesan proporcion parte exposicion representa representan supone
        represent represents make_up makes_up heavy too_much overweight demasiado""",
    "split": """allocation allocated split distribution distributed spread divided composition mix
        pie pie_chart made_up diversified diversification concentrated concentration reparto
        repartida repartido repartidas repartidos reparte distribucion distribuida distribuido
        distribuidas distribuidos distribuye composicion compone compuesta asignacion dividida
        divide diversificada diversificado diversificacion concentrada concentrado concentracion""",
    "breakdown": "breakdown break_down broken_down desglose desglosa desglosame",
    "tax": """tax taxes taxed taxable taxation taxman irpf hacienda aeat renta impuesto impuestos
        fiscal fiscales fiscalidad fiscalmente tributar tributo tributa tributacion tax_return
        agencia_tributaria fisco modelo_100 cuota tax_office liability""",
    "declare": """declare declaring declared filing declaracion declaraciones declarar declaro
        presentar presento to_file i_file""",
    "owe": """owe owed owing due bill deber toca tocara have_to must a_pagar sale clavar clava
        set_aside put_aside devolver apartar reservar quitar quita cobrar cobra""",
    "pay": "pay paid paying pagar pago pague pagado pagare apoquinar",
    "report": "report reports reporting informe informes reporte",
    "base": "savings_base tax_base taxable_base base_del_ahorro base_imponible",
    "carry": """carry carried carry_forward carryforward carry_over offset offsets compensar
        compensacion compenso arrastro arrastrar arrastradas pendientes anos_anteriores
        previous_years""",
    "income": """income rewards reward staking interest airdrop airdrops ingresos recompensas
        intereses rendimientos rendimientos_del_capital capital_mobiliario""",
    "year": """year years yearly annual tax_year fiscal_year ano anos anio ejercicio ejercicios
        anual""",
    "compare": """compare compared comparing comparison vs versus against difference differences
        differ between change changed side_by_side compara comparar comparame comparacion
        comparativa comparado comparada frente contra respecto diferencia diferencias entre cambio
        cambiado cambia variado varia variacion""",
    "problem": """problem problems issue issues error errors wrong mistake mistakes warning warnings
        flag flags flagged inconsistency inconsistencies inconsistent anomalies anomaly broken
        defects discrepancies discrepancy mismatch odd weird fix alerts problema problemas errores
        fallo fallos falla mal incidencia incidencias aviso avisos inconsistencia inconsistencias
        incoherencias anomalias descuadre descuadres raro alertas corregir arreglar advertencias
        should_fix""",
    "sound": """integrity consistent correct clean reliable trust trustworthy healthy health quality
        valid accurate in_order fine sound sane ready good integridad coherente coherentes correcto
        correctos correcta correctas bien fiable fiables fiar fiarme calidad cuadra cuadran en_orden
        limpio limpios listo listos consistentes add_up adds_up sanity sanity_check cuadre cuadren
        safe_to""",
    "review": "review audit verify validate revisa revisar revision audita comprueba verifica",
    "data": """data ledger records books import imports imported file files csv export exports
        bookkeeping datos dato registros libro contabilidad importacion importado importados
        importar archivo archivos fichero ficheros""",
    "missing": """missing miss gap gaps holes incomplete lack lacks lacking unknown complete falta
        faltan faltante faltantes faltando hueco huecos laguna lagunas incompleto incompleta
        incompletos incompletas desconocido completos completas carecen forget_to_import
        forgot_to_import partial parcial""",
    "not price": "unpriced unvalued sin_valorar",
    "history": "history historial historico historia timeline log",
    "lots": "lot lots tax_lots batches lote lotes queue cola tramos",
    "buy": """buy buying purchase acquire acquisition compra comprando comprar compro adquisicion
        adquirido""",
    "sell": """sell sells sold selling sales cash_out cashed_out dump liquidate disposals vender
        vendo vendi vendido vendiera vendiese vendiendo venta ventas venderlo liquidar""",
    "trades": """transaction transactions trade trades tx txs movements activity operations
        transaccion transacciones operacion operaciones movimiento movimientos""",
    "transfer": """deposit deposits deposited withdrawal withdrawals withdraw withdrew transfer
        transfers send sent deposito depositos retirada retiradas retirar retire transferencia
        transferencias enviar envia envie""",
    "cost": """cost costs cost_basis basis invested invest spent spend coste costes costo costado
        costaron coste_de_adquisicion base_de_coste invertido inverti invertir metido meti gastado
        gaste puesto put""",
    "average": """average avg mean_price dca entry medio media promedio entrada per_coin per_unit
        por_unidad unitario""",
    "breakeven": """breakeven break_even breaking_even broke_even even recover recoup money_back
        equilibrio punto_muerto recuperar recupero recupere umbral_de_rentabilidad a_cero en_tablas
        empatar ni_ganar_ni_perder en_paz""",
    "reach": """hit hits hitting reach reaches reached reaching goes go went gets touches climbs
        llega llegue llegara llegase llegar llegan alcanza alcance alcanzara alcanzase toque tocase
        pone pusiera ponga estuviera estuviese valiera valiese fuera vuelve how_high
        gets_back_to""",
    "move": """rise rises rose rising pump pumps pumped moon moons jumps goes_up went_up go_up drop
        drops dropped fall falls fell crash crashes crashed dips dumps tanks goes_down went_down
        go_down sube suba subiera subiese subir suben baja baje bajara bajase bajar bajan cae caiga
        cayera cayese caer caen desploma hunde dispara caida subida subido bajado""",
    "multiply": """double doubles doubled triple triples halves halved half x x2 x3 x5 x10 duplica
        dobla triplica doble mitad multiplica""",
    "mean": """mean means meaning meant define definition explain explanation stand_for understand
        term concept eli5 significa significan significado quiere_decir definicion explica explicame
        explicar explicarme explicas explicacion entiendo entiende consiste termino concepto
        refiere""",
    "method": """calculated computed measured measure measures work works worked_out formula
        se_calcula se_calculan calculas calculo mide funciona sirve""",
    "should": """should shall recommend recommendation advice advise suggest good_time good_idea
        deberia recomiendas recomienda recomendacion aconsejas consejo conviene buen_momento
        buena_idea merece_la_pena vale_la_pena""",
    "predict": """predict prediction forecast target think prediccion pronostico prevision crees
        subira llegara_a""",
    "fee": "fee fees commission commissions gas comision comisiones",
    "risk": """risk risky volatility volatile sharpe sortino drawdown drawdowns beta alpha var
        all_time_high ath peak riesgo arriesgada volatilidad volatil alfa maximo_historico
        caida_maxima maxima_caida""",
    "abroad": """721 720 714 abroad foreign overseas wealth_tax extranjero extranjeros exterior
        impuesto_de_patrimonio impuesto_sobre_el_patrimonio""",
    "derivatives": """futures perpetuals perps derivatives leverage margin funding options futuros
        perpetuos derivados apalancamiento margen opciones""",
    "reduce": """reduce minimize minimise harvest harvesting optimize optimise save avoid legally
        reducir reduzco minimizar optimizar ahorrar aflorar evitar legalmente rebajar""",
    "period": """yesterday week weeks weekly month months monthly day days daily hours h quarter ago
        since january february march april june july august september october november december
        christmas summer ayer semana semanas mes meses mensual dia dias diario horas trimestre desde
        enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
        navidad verano""",
    "chart": """chart graph curve plot evolution evolved over_time trend grafico grafica curva
        evolucion evolucionado tendencia""",
    "except": "except excluding exclude besides apart excepto salvo excluyendo quitando aparte",
    "country": """portugal andorra germany france italy uk usa america mexico argentina dubai
        navarre basque alemania francia italia eeuu navarra vasco euskadi bizkaia""",
    "buy past": """bought buys purchases purchased acquired acquisitions compras compre comprado
        comprados adquiri adquisiciones pille entre_en""",
    "much worth": "a_cuanto_asciende a_cuanto_ascienden",
    "first": "first oldest earliest first_time primera primer primero primera_vez antiguo antigua",
    "my hold": "tengo poseo",
    "my owe": "debo tengo_que",
    "forex": "exchange_rate tipo_de_cambio",
    "": "spain spanish espana espanol espanola estimate estimated estimado estimada estimacion",
}


class Lexicon:
    def __init__(self) -> None:
        meanings: dict[tuple[str, ...], tuple[str, ...]] = {}
        for concept, said in (("", _FILLER), *_CONCEPTS.items()):
            parts = tuple(concept.split())
            meanings.update({tuple(phrase.split("_")): parts for phrase in said.split()})
        self._phrases = Phrases(meanings)
        self.words = self._phrases.words()
        self.filler = frozenset(
            p[0] for p, meaning in meanings.items() if len(p) == 1 and not meaning
        )

    def concepts(self, sentence: Sequence[str]) -> list[str]:
        """What the words mean, in order, leaving out filler and punctuation."""
        found: list[str] = []
        at = 0
        while at < len(sentence):
            if match := self._phrases.at(sentence, at):
                found += match[0]
                at = match[1]
                continue
            if sentence[at] not in "?!;,.€$£":
                found.append("share" if sentence[at] == "%" else sentence[at])
            at += 1
        return found

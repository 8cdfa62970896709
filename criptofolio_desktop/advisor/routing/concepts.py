"""Words that mean the same to the router, in both languages, so that one example covers many.

Words are written without accents, and an underscore joins the words of a phrase. A key with
several words gives several concepts. Run `make router` after a change.
"""

FILLER = """
    a a_dia_de_hoy a_ver abierta abiertas abierto abiertos able about absolutely acaso acerca across
    actual actuales actually actualmente ademas afecta afectan afecten affect affecting affects
    again ahi ahora ahora_mismo ahorita al all_right alli already alright also although altogether
    always am an and anyway appear appears approx approximate approximately aproximadamente
    aproximado aqui are around as as_of_now asi ask at at_the_moment atm aun basically bastante be
    because been before being bit bloody breve brevemente brief briefly bring bring_up bro bruto btw
    bud buddy buenas buenas_tardes bueno buenos_dias busca buscame buscar but bye calcula calculame
    calculate can can_you capital certainly chaval check cheers claro clear clearly colega come
    comenta comentame compute con concerning concretamente confirm confirma confirmar cono conocer
    consultar contar corresponde corresponden cosa could couple cuenta_me cuentame cuestion curious
    current currently dame damn dar darme das de de_momento dear decir decirme definitely del
    demonios deseo desglosado diablos dices did diga digas dime dinos disculpa display do does
    doing_it done duda dude dunno e earlier echa echar eh el else en en_este_momento en_realidad
    encuentra end_up ended_up enseguida ensename ensenar ensenarme entonces era es esa ese espana
    espanol espanola especially esta estado_haciendo estan estar estas este estimacion estimada
    estimado estimate estimated esto estos even_so eventually exact exacta exactamente exactly
    exacto fast favor fetch figure_out filter filtra finally find find_out folks for forget forgot
    forgotten frankly freaking from fue fueron get get_back gets_back getting gimme give glad
    go_ahead going_to gonna good_afternoon good_evening good_morning got_it grab gracias gross guess
    gustaria guys ha haber habia habla hablame hacer haha han hang happen_to has hasta_ahora
    hasta_la_fecha hay haya haz hazme hecho hell hello help help_me helpful here hey hi hmm hola
    hombre honest honestly hope i_need i_want i_would_like id_like idea if_there igualmente in
    in_plain_english in_simple_terms incluso indica indicame inform informame interesa interested
    into is item jaja joder just keen kind_of kindly know la las lay lay_out le lemme les let
    let_me_know lets level like likely list lista listado listame little lo lol look look_at look_up
    looking looking_at looks lookup los luego macho man mas_o_menos mate may maybe me me_gustaria
    might mira mirar mismamente moment more_or_less mostrar mostrarme muestra muestrame muy nada_mas
    narices near necesitaria necesito need net neta netas neto netos nice nos now nowadays nuestro o
    obviously of oh oiga ok okay olvidado olvide on one only onto open or os our_own out over
    overall_then oye pa pal para pasame patrimonial patrimoniales perdon perdona perhaps pero please
    pls plz poco podemos podido podria podrias ponme por porfa porfavor porfi possible possibly
    precise precisely pregunta preguntar present presently pretty probably provide puede puedes
    puedo pues pull pull_up puta puto queria question quick quickly quiero quisiera quite quiza
    quizas rapido rather read real real_quick reales really realmente recordar recuerdame recuerdo
    regarding related remember remind respecto_a right right_now rn roughly run sabe saber sabes
    sabria sabrias saca sacame se sea search see seem seems seguro ser several shoot show si_hay
    sido siempre simple simplemente simply since_then sitting size so so_far sobre solamente solo
    some some_of somehow son soon sorry sort_of spain spanish specific specifically spit still stuff
    su such sum_it sure sus talk tambien tan tanto tbh te tell tema than thank_you thanks that the
    then there these these_days things this those though through throw thx tia till_now tio to
    to_date todavia together truly try trying tu ty u uh uhm um un una unas unos unsure until
    until_now up_to use used uy va_a vale_pues vamos veas venga veo ver verdad very ves view view_of
    vistazo_a walk wanna want want_to wants way well whether while wise wish with within wonder
    wondering work_out wow xfa y ya yeah yes yet yo yo_que you your
"""

CONCEPTS = {
    "what": "what whats wat wht que q k ke",
    "which": "which cual cuales",
    "how": "how hows como que_tal",
    "much": """how_much how_many much many amount amounts quantity quantities number_of units
        cuanto cuanta cuantos cuantas qto cnto kuanto cantidad cantidades unidades""",
    "when": "when cuando date dates fecha fechas how_long since_when desde_cuando",
    "where": "where wheres donde",
    "why": "why por_que porque xq pq how_come",
    "who": "who whos quien quienes",
    "my": "i im ive id my mine we our myself mi mis mio mia mios mias he estoy soy llevo hemos",
    "it": "it its them they eso ello ellos ellas",
    "if": """if suppose supposing imagine assuming assume say hypothetically scenario simulate
        simulation si supon supongamos suponiendo imagina imaginate escenario simula simulacion
        en_caso_de pongamos ponle scenarios hypothetical simular simulame supongo thinking_of
        thinking_about planning_to pensando_en""",
    "would": "would wd seria serian pasaria quedaria supondria afectaria subiria cambiaria",
    "will": "will future next_week next_month tomorrow futuro manana sera",
    "not": """no not dont doesnt didnt cant cannot isnt arent havent without sin ni ningun
        ninguna couldnt wasnt hasnt""",
    "any": "any anything something algo algun alguna alguno algunos algunas",
    "total": """total totals overall all everything whole entire combined in_all lifetime
        all_time ever todo toda todos todas global conjunto entero entera completo completa
        general full acumulado acumulada since_i_started desde_el_principio desde_que_empece""",
    "hold": """hold holding have got own owned possess left remaining hodl hodling sitting_on
        keep kept held contain contains tener tenemos tiene tienen queda quedan guardo dispongo
        have_i_got keeping holds atesoro""",
    "balance": "balance balances position stack bag stash saldo saldos posicion tenencia",
    "portfolio": """portfolio porfolio folio holdings bags investments investment net_worth
        wealth positions cartera portafolio portafolios patrimonio inversiones inversion
        posiciones tenencias inventory inventario""",
    "coins": """coin coins crypto cryptos cryptocurrency cryptocurrencies token tokens asset
        assets altcoins alts ones shitcoins moneda monedas cripto criptos criptomoneda
        criptomonedas criptodivisas activo activos criptoactivos""",
    "money": "money funds cash fiat dinero pasta fondos efectivo guita plata liquidez",
    "account": """account accounts wallet wallets exchange exchanges platform platforms cuenta
        cuentas monedero monederos billetera plataforma plataformas""",
    "worth": """worth value valued valuation values equity vale valen valor valorada valorado
        valorados valoracion asciende suma suman equivale equivalen valorar""",
    "would worth": "valdria valdrian valdra valdran",
    "would hold": "tendria tendre",
    "would pay": "pagaria tributaria pagariamos costaria clavaria clavarian quitaria",
    "price": """price prices priced quote quotes trading trading_at going_for rate px precio
        precios cotiza cotizan cotizacion cotizaciones cuesta cuestan a_cuanto a_como
        a_como_anda a_como_va a_cuanto_anda a_cuanto_va going_rate spot a_cuanto_esta
        en_cuanto_esta en_cuanto_anda""",
    "what {coin} price": "whats_{coin}_at what_is_{coin}_at",
    "latest": "latest last live recent newest ultimo ultima ultimos ultimas reciente en_vivo",
    "today": "today todays hoy 24h",
    "realized": """realized realised realize realise locked_in realizado realizada realizados
        realizadas materializado materializadas""",
    "unrealized": """unrealized unrealised paper on_paper latente latentes no_realizado
        no_realizada no_realizados no_realizadas sin_realizar""",
    "return": """roi returns performance perform performed performing yield rentabilidad
        rendimiento rentable rinde rendido retorno""",
    "doing": "doing going voy va van ido yendo marcha anda haciendo",
    "most": """most biggest largest top main heaviest dominant smallest mayor mayores principal
        principales mas_grande mas_grandes""",
    "more": "more less higher lower better worse mas menos",
    "summary": """summary summarize summarise overview snapshot recap rundown status situation
        picture glance resumen resume resumeme situacion estado vistazo panorama foto vision""",
    "detail": "detail details detailed info information detalle detalles informacion ficha",
    "kpi": """kpi kpis metrics metric indicators stats statistics key_figures key_numbers
        numbers figures dashboard indicadores metricas estadisticas cifras numeros win_rate
        tasa_de_acierto indicador metrica headline""",
    "share": """percent percentage percentages pct share shares weight weights weighting
        weighted proportion fraction portion part exposure exposed dominance porcentaje
        porcentajes por_ciento peso pesos pesa pesan proporcion parte exposicion representa
        representan supone represent represents make_up makes_up heavy overweight""",
    "split": """allocation allocated split distribution distributed spread divided composition
        mix pie pie_chart made_up reparto repartida repartido repartidas repartidos reparte
        distribucion distribuida distribuido distribuidas distribuidos distribuye composicion
        compone compuesta asignacion dividida divide""",
    "breakdown": "breakdown break_down broken_down desglose desglosa desglosame",
    "tax": """tax taxes taxed taxable taxation taxman irpf hacienda aeat renta impuesto
        impuestos fiscal fiscales fiscalidad fiscalmente tributar tributo tributa tributacion
        tax_return agencia_tributaria fisco modelo_100 cuota tax_office liability tax_bill
        factura_fiscal impositivo""",
    "declare": """declare declaring declared filing declaracion declaraciones declarar declaro
        presentar presento to_file i_file""",
    "owe": """owe owed owing due bill deber toca have_to must a_pagar clavar clava set_aside
        put_aside devolver apartar reservar quitar quita cobrar cobra""",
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
        comparativa comparado comparada frente contra respecto diferencia diferencias entre
        cambio cambiado cambia variado varia variacion""",
    "problem": """problem problems issue issues error errors wrong mistake mistakes warning
        warnings flag flags flagged inconsistency inconsistencies inconsistent anomalies anomaly
        broken defects discrepancies discrepancy mismatch odd weird fix alerts problema
        problemas errores fallo fallos falla mal incidencia incidencias aviso avisos
        inconsistencia inconsistencias incoherencias anomalias descuadre descuadres raro alertas
        corregir arreglar advertencias should_fix off_in fishy suspicious glitches faults
        red_flags blocking marcadas marcados senaladas defectos anomalia erroneas pegas""",
    "sound": """integrity consistent correct clean reliable trust trustworthy healthy health
        quality valid accurate in_order fine sound sane ready good integridad coherente
        coherentes correcto correctos correcta correctas bien fiable fiables fiar fiarme calidad
        cuadra cuadran en_orden limpio limpios listo listos consistentes add_up adds_up sanity
        sanity_check cuadre cuadren safe_to""",
    "review": """review audit verify validate revisa revisar revision audita comprueba verifica
        health_check chequeo chequea comprobar revisame reviewing""",
    "data": """data ledger records books import imports imported file files csv export exports
        bookkeeping datos dato registros libro contabilidad importacion importado importados
        importar archivo archivos fichero ficheros""",
    "missing": """missing miss gap gaps holes incomplete lack lacks lacking unknown complete
        falta faltan faltante faltantes faltando hueco huecos laguna lagunas incompleto
        incompleta incompletos incompletas desconocido completos completas carecen
        forget_to_import forgot_to_import partial parcial blind_spots left_out""",
    "not price": "unpriced unvalued sin_valorar",
    "history": "history historial historico historia timeline log story_of",
    "lots": "lot lots tax_lots batches lote lotes queue cola tramos parcels tranches partidas",
    "buy": """buy buying purchase acquire acquisition compra comprando comprar compro
        adquisicion adquirido""",
    "sell": """sale sell selling cash_out cashed_out dump liquidate vender vendo vendiera
        vendiese vendiendo venta venderlo liquidar offload unload exit get_out_of get_rid_of
        take_profit take_profits dumping cashing_out liquidated venderia vendiendolo venderlos
        venderlas vendemos liquido liquidara deshago deshacerme suelto soltar salgo_de""",
    "trades": """transaction transactions trade trades tx txs movements activity operations
        transaccion transacciones operacion operaciones movimiento movimientos orders
        trading_history""",
    "cost": """cost costs cost_basis basis invested invest spent spend coste costes costo
        costado costaron coste_de_adquisicion base_de_coste invertido inverti invertir metido
        meti gastado gaste puesto put outlay desembolso""",
    "average": """average avg mean_price dca entry medio media promedio entrada per_coin
        per_unit por_unidad unitario""",
    "breakeven": """breakeven break_even breaking_even broke_even even recover recoup money_back
        equilibrio punto_muerto recuperar recupero recupere umbral_de_rentabilidad a_cero
        en_tablas empatar ni_ganar_ni_perder en_paz""",
    "reach": """tocara hit hits hitting reach reaches reached reaching goes go went gets touches
        climbs llega llegue llegara llegase llegar llegan alcanza alcance alcanzara alcanzase
        toque tocase pone pusiera ponga estuviera estuviese valiera valiese fuera vuelve
        how_high gets_back_to got_to se_va_a se_fuera_a se_pone se_pusiera""",
    "mean": """mean means meaning meant define definition explain explanation stand_for
        understand term concept eli5 significa significan significado quiere_decir definicion
        explica explicame explicar explicarme explicas explicacion entiendo entiende consiste
        termino concepto refiere interpret interpreta significar tontos dummies beginner""",
    "method": """calculated computed measured measure measures work works worked_out formula
        se_calcula se_calculan calculas calculo mide funciona sirve""",
    "should": """should shall recommend recommendation advice advise suggest good_time good_idea
        deberia recomiendas recomienda recomendacion aconsejas consejo conviene buen_momento
        buena_idea merece_la_pena vale_la_pena opinion opinas advisable worth_buying
        recomiendame invierto""",
    "predict": """predict prediction forecast target think prediccion pronostico prevision crees
        subira llegara_a heading next_bull proximo opinion_on""",
    "fee": "fee fees commission commissions gas comision comisiones",
    "except": "except excluding exclude besides apart excepto salvo excluyendo quitando aparte",
    "country": """portugal andorra germany france italy uk usa america mexico argentina dubai
        navarre basque alemania francia italia eeuu navarra vasco euskadi bizkaia""",
    "much worth": "a_cuanto_asciende a_cuanto_ascienden",
    "first": "first oldest earliest first_time primera primer primero primera_vez antiguo antigua",
    "my hold": "tengo poseo",
    "my owe": "debo tengo_que",
    "forex": "exchange_rate tipo_de_cambio",
    "gain": "pnl p_l pl result results resultado resultados make making made sacado saque sacando",
    "gain profit": """gain gains gained gaining profit profits profitable earn earned earnings
        earning win wins winning won green ahead in_the_black ganado ganando gane gano gana
        ganan ganar ganancia ganancias beneficio beneficios plusvalia plusvalias verde positivo
        forrado""",
    "gain loss": """loss losses lose loses lost losing red underwater under_water rekt bleeding
        perdido perdiendo perdi pierdo pierde pierden pierda perdiera perdieran perder perdida
        perdidas minusvalia minusvalias rojo numeros_rojos negativo palmado palmando palme
        palmo""",
    "up": "up arriba",
    "down": "down abajo",
    "would gain profit": "ganaria sacaria",
    "would gain loss": "perderia palmaria",
    "rise": """rise rises rose risen rising pump pumps pumped moon moons mooned jump jumps
        jumped rally rallies rallied surge surges surged soars climb climbed increase increases
        increased appreciates grow grows grew grown bull bullish skyrockets sube suba suban
        subiera subieran subiese subir suben subida subidas subido subio dispara disparan
        disparara revaloriza revalorizado aumenta aumentan aumento crece crecido crecio alza
        alcista repunte""",
    "fall": """drop drops dropped dropping fall falls fell fallen falling crash crashes crashed
        crashing dip dips dipped dumps dumped tank tanks tanked plunge plunges plunged plummets
        collapse collapses collapsed decline declines declined decrease decreases slump slumps
        sinks slides correction bear bearish selloff downturn haircut depegs baja baje bajen
        bajara bajaran bajase bajar bajan bajada bajadas bajon bajado cae caiga caigan cayera
        cayeran cayese caer caen cayo caido caida caidas desploma desploman desplomara desplome
        hunde hunden hundiera derrumba batacazo correccion corrige bajista descenso retroceso
        retrocesos hostia""",
    "double": """double doubles doubled doubling duplica duplican duplicara duplicaran dobla
        doblan doblara doble""",
    "triple": "triple triples tripled triplica triplican triplicara",
    "halve": "halve halves halved",
    "half": "half mitad",
    "fourth": "cuarto cuarta",
    "shock": "shock shocks stress stress_test estres",
    "market": "market mercado markets mercados across_the_board",
    "best": "best top_performer winner winners mejor mejores ganadora ganadoras estrella",
    "best worst": "worst loser losers peor peores perdedora perdedoras deepest",
    "risk": "risk risks risky riskiness riskier riesgo riesgos arriesgada arriesgado arriesgando",
    "risk ratio": """sharpe sortino beta alpha alfa var cvar value_at_risk valor_en_riesgo
        risk_adjusted correlation correlated correlacion standard_deviation
        desviacion_tipica""",
    "volatility": """volatility volatile vol swing swings swingy bumpy choppy choppiest wild
        wildest turbulent turbulence rough roughest fluctuate fluctuates fluctuations calm
        calmest calmer quietest craziest volatilidad volatil volatiles movido movidos movida
        agitado agitada agitados turbulento turbulentos vaivenes bandazos oscila oscilaciones
        fluctua tranquilo tranquilos locos""",
    "heatmap": "heatmap heat_map calendar map mapa_de_calor mapa calendario",
    "drawdown": """drawdown drawdowns draw_down dd trough bottom bottomed underwater_chart
        underwater_curve underwater_plot caida_maxima maxima_caida fondo valle""",
    "peak": """all_time_high ath peak peaks high highs highest the_top record_high
        maximo_historico maximo maximos pico picos cima""",
    "max": "max maximum maxima",
    "benchmark": "benchmark",
    "beat": "beat beating beaten outperform outperformed outperforming batido bato superado",
    "return weighted": "twr mwr xirr irr tir cagr time_weighted money_weighted ponderada ponderado",
    "annualised": "annualised annualized anualizada anualizado",
    "abroad": """abroad foreign overseas offshore outside_spain outside_of_spain non_spanish
        extranjero extranjeros extranjera extranjeras exterior fuera_de_espana de_fuera
        informativa informative""",
    "abroad form": "721 modelo_721 form_721 m721 model_721",
    "other_tax": """720 714 wealth_tax vat iva inheritance herencia sucesiones autonomo
        impuesto_de_patrimonio impuesto_sobre_el_patrimonio""",
    "threshold": "threshold limit exceed exceeds above umbral limite supero supera superan",
    "obliged": """obliged obligated obligation required mandatory need_to obligado obligada
        obligacion obligatorio hace_falta""",
    "deadline": "deadline plazo campana fecha_limite",
    "yearend": "yearend year_end end_of fin_de_ano finales final_de cierre",
    "box": "box boxes casilla casillas renta_web",
    "derivatives": """futures perpetual perpetuals perp perps derivative derivatives leverage
        leveraged margin funding options contract contracts longs shorts shorting liquidations
        futuros perpetuo perpetuos derivados apalancamiento apalancado apalancadas apalancados
        margen opciones contrato contratos largos cortos financiacion""",
    "transfer": """deposit deposits deposited withdrawal withdrawals withdrew withdrawn
        transfers sent received deposito depositos deposite depositado retirada retiradas retiro
        retiros retire retirado transferencia transferencias traspasos envie envios recibi
        recibido recibidas recibidos ingrese""",
    "swap": "swaps swapped conversions converted permuta permutas intercambios conversiones",
    "action": """send transfer move withdraw swap convert place order stake delete remove erase
        add edit set alert notify connect link_my install reset switch email open_a book cancel
        envia enviar manda mandar transfiere transferir mueve pasa_mis retira retirar vende
        comprame borra borrar elimina eliminar anade anadir edita editar avisame conecta
        conectar configura orden alerta""",
    "settings": """password language dark_mode theme settings seed_phrase private_key api_key
        pdf excel contrasena idioma ajustes frase_semilla clave_privada""",
    "chart": """chart charts graph curve plot visualize visualise draw grafico grafica curva
        dibuja pinta""",
    "evolve": """evolution evolve evolved evolving over_time trend trending growth progress
        progressed progression trajectory developed fared behaved evolucion evolucionado
        evoluciono tendencia crecimiento progreso trayectoria comportado comportamiento
        con_el_tiempo en_el_tiempo a_lo_largo_del_tiempo""",
    "reduce": """reduce reducing minimize minimise optimize optimise save saving savings avoid
        legally legal cut lower_my shrink write_off deduct reducir reduzco minimizar optimizar
        optimizacion ahorrar ahorro ahorraria ahorrarme evitar legalmente rebajar desgravar
        desgravan deducir bajar_el bajar_mis bajar_los bajar_la bajar_mi""",
    "harvest": """harvest harvesting harvested harvestable crystallise crystallize tlh lock_in
        aflorar aflorando afloro cosecha cosechar materializar""",
    "month": "month months monthly mes meses mensual mensuales",
    "day": """day days daily week weeks weekly periods dia dias diario diaria semana semanas
        epocas periodos""",
    "since": "since ago desde hace during durante",
    "each": "by cada each every per",
    "was": "was were had tenia valia estaba estuvo iba",
    "had": "had_bought had_invested had_never had_held had_kept had_sold hubiera hubiese",
    "concentration": """diversified diversification concentrated concentration diversificada
        diversificado diversificacion concentrada concentrado concentracion diversify diverse
        undiversified overexposed dependent depend reliant rely eggs basket hhi herfindahl
        top_heavy lopsided single one_coin one_asset effective diversificar sobreexpuesto
        dependo depende dependencia huevos cesta sola un_solo efectivas""",
    "too": "enough too_much demasiado too overly demasiada suficiente suficientemente",
    "stablecoins": "stablecoin stablecoins stables estables",
    "custody": """stored guardado guardados guardadas custody custodian custodians self_custody
        location locations located locate parked custodia custodiado custodiados custodiadas
        autocustodia ubicacion ubicaciones ubicados almacenado almacenados sitio sitios
        lugar""",
    "rows": "row rows entries cases lines items filas fila casos lineas apuntes",
    "fifo": "fifo",
    "buy past": """bought buys purchases purchased acquired acquisitions accumulated compras
        compre comprado comprados adquiri adquisiciones pille entre_en acumulando acumule""",
    "sell past": "sells sold sales disposals vendi vendido ventas",
    "same": "same instead likewise mismo misma igual",
    "elsewhere": """weather rain joke jokes poem story song recipe cook movie film football
        match game president capital_of flight hotel restaurant pizza coffee bread dinner doctor
        python code email_to translate gold silver oil stock stocks shares_of nasdaq sp500 ibex
        tesla apple nvidia amazon house flat car mortgage rent salary bank pension inflation
        news blockchain nft nfts defi mining halving whitepaper satoshi clima llover lluvia
        chiste poema cuento cancion receta cocinar pelicula serie futbol partido liga presidente
        vuelo restaurante medico traduce traducir oro petroleo gasolina luz acciones bolsa casa
        piso coche hipoteca alquiler sueldo nomina salario banco euribor inflacion noticias""",
}

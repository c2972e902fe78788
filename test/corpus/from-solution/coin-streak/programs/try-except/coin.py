import random

def get_bet(purse):
    while True:
        try:
            bet = int(input(f"You've got ${purse}. How much? (0 quits) "))
        except ValueError:
            print("numbers only pls")
            continue
        if 0 <= bet <= purse:
            return bet
        print("cant do that, try again")

purse = 100
while purse:
    bet = get_bet(purse)
    if not bet:
        print(f"Quitting with ${purse}, smart move")
        break
    call = ""
    while call not in ["h", "t"]:
        call = input("h/t: ").lower()
    coin = random.choice(["tails", "heads"])
    print("flipping...", coin)
    if coin[0] == call:
        purse += bet
        print(f"you win! +${bet}")
    else:
        purse -= bet
        print(f"you lose! -${bet}")
    if 0 < purse < 20:
        print("careful, running low")
else:
    print("ur broke. game over")

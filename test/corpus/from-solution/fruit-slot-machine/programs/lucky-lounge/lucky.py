import random

REEL = ("CHERRY", "ORANGE", "PLUM", "BELL", "MELON", "BAR")

def intro():
    print("*" * 36)
    print("*   LUCKY LOUNGE ~ SPIN TO WIN!!   *")
    print("*" * 36)
    print("A pair pays 2x and a triple pays 10x. Good luck!!")

def ask_bet(wallet):
    while True:
        try:
            n = int(input("\nHow much are you putting on this one? "))
        except ValueError:
            print("Numbers only please!")
            continue
        if n < 1:
            print("Nice try, you gotta bet at least a dollar.")
        elif n > wallet:
            print("Whoa there, you can't afford that!")
        else:
            return n

def main():
    intro()
    wallet = 50
    bets = []
    prizes = []
    print("You walk in with", wallet, "dollars.")
    while True:
        bet = ask_bet(wallet)
        wallet -= bet
        print("You pull the lever... clunk... clunk... clunk...")
        row = random.choices(REEL, k=3)
        print("   >>> " + " | ".join(row) + " <<<")
        different = len(set(row))
        if different == 1:
            prize = bet * 10
            print("JACKPOT!!! Out comes", prize, "dollars!")
        elif different == 2:
            prize = bet * 2
            print("Sweet, a pair! Out comes", prize, "dollars!")
        else:
            prize = 0
            print("Aww, nothing this time :(")
        wallet += prize
        bets.append(bet)
        prizes.append(prize)
        print("Your wallet now has", wallet, "dollars.")
        if wallet == 0:
            print("You're broke! Time to go home.")
            break
        if not input("One more pull? (y/n) ").lower().startswith("y"):
            break
    print("\nAltogether you bet", sum(bets), "dollars and won", sum(prizes), "dollars.")
    print("See ya next time!")

if __name__ == "__main__":
    main()

from random import randrange

def read_bet(cash):
    while True:
        text = input("Bet (0 = quit): $")
        if text.isdigit() and int(text) <= cash:
            return int(text)
        print("Please enter a whole number that you can afford.")

def read_call():
    while True:
        text = input("Even (cho) or odd (han)? ").strip().lower()
        if text in ("cho", "han"):
            return text
        print("Type cho or han.")

cash = 100
print("Cho-Han, a traditional dice game")
while cash:
    print(f"You've got ${cash}.")
    bet = read_bet(cash)
    if not bet:
        break
    call = read_call()
    d1, d2 = randrange(1, 7), randrange(1, 7)
    print(f"You called {call}. The dealer rolled a {d1} and a {d2}.")
    if (call == "han") == bool((d1 + d2) % 2):
        print("You guessed right and win!")
        cash += bet
        print(f"You pay the house ${bet // 10}.")
        cash -= bet // 10
    else:
        print("You guessed wrong and lose.")
        cash -= bet
else:
    print("No money left!")
print(f"Final amount: ${cash}")
print("Come back soon!")

import random
RED = {1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36}
bank = 100
while True:
    print("Bankroll:", bank)
    bet = int(input("Bet: "))
    while bet < 1 or bet > bank:
        print("Not a legal bet")
        bet = int(input("Bet: "))
    k = input("1 color, 2 odd/even, 3 number: ")
    p = input("Your pick: ")
    n = random.randint(0, 36)
    c = "green" if n == 0 else "red" if n in RED else "black"
    print("The spin is", n, c)
    if p == c or p == ["even", "odd"][n % 2] or p == str(n):
        bank += bet * 35 if k == "3" else bet
        print("You won")
    else:
        bank -= bet
        print("You lost")
    if bank == 0:
        print("You are broke")
        break
    if input("Again? ") == "n":
        print("Final bankroll:", bank)
        break

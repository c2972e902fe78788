import random
reds = [1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36]
wheel = [(0, "Green")] + [(i, "Red" if i in reds else "Black") for i in range(1, 37)]
money = 100
print("$$$ CASINO ROYALE $$$")
while True:
    bet = int(input(f"You've got ${money}. How much do you wager? "))
    if not 1 <= bet <= money:
        print("Invalid wager!")
        continue
    print("1. Color\n2. Odd/Even\n3. Single number")
    kind = input("Choice: ")
    pick = input({"1": "red/black: ", "2": "odd/even: ", "3": "0-36: "}[kind]).lower()
    print("Spinning...")
    num, col = random.choice(wheel)
    print(f"{col} {num}!")
    hits = [col.lower(), str(num)]
    if num > 0:
        hits.append("odd" if num % 2 else "even")
    if pick in hits:
        prize = bet * 35 if kind == "3" else bet
        money += prize
        print(f"You won ${prize}! Balance: ${money}")
    else:
        money -= bet
        print(f"You lost ${bet}. Balance: ${money}")
    if money == 0:
        print("You're out of money. Game over.")
        break
    if input("Spin again? ") != "y":
        print(f"Cashing out with ${money}")
        break

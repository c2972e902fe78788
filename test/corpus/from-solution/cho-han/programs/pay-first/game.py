import random
coins = 100
playing = True
while playing:
    print("you have", coins, "coins")
    bet = int(input("how much do you want to bet "))
    if bet == 0:
        playing = False
    elif bet < 0 or bet > coins:
        print("you cant do that")
    else:
        coins = coins - bet
        guess = input("cho or han ").lower()
        dice = random.choices([1, 2, 3, 4, 5, 6], k=2)
        print("the dice are", dice)
        if ["cho", "han"][sum(dice) % 2] == guess:
            fee = int(bet / 10)
            coins = coins + bet * 2 - fee
            print("you win!!")
            print("the fee is", fee)
        else:
            print("you lose")
        print("new total:", coins)
        if coins == 0:
            print("your out of coins")
            playing = False
print("game over, you ended with", coins, "coins")

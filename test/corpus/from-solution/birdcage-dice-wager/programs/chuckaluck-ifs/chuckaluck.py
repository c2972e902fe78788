from random import randrange

cash = 100
games = 0
wins = 0
print("CHUCK A LUCK")
print("you have 100 dollars")
playing = True
while playing == True:
    bet = int(input("how much do you wanna bet "))
    if bet == 0:
        playing = False
    elif bet < 0:
        print("no negative bets")
    elif bet > cash:
        print("you dont have that much lol")
    else:
        n = int(input("what number "))
        while n > 6 or n < 1:
            n = int(input("thats not on the dice, what number "))
        d1 = randrange(6) + 1
        d2 = randrange(6) + 1
        d3 = randrange(6) + 1
        print("dice 1:", d1)
        print("dice 2:", d2)
        print("dice 3:", d3)
        games = games + 1
        if d1 == n and d2 == n and d3 == n:
            cash = cash + bet*5
            wins = wins + 1
            print("JACKPOT you won", bet*5, "dollars")
        elif (d1 == n and d2 == n) or (d1 == n and d3 == n) or (d2 == n and d3 == n):
            cash = cash + bet*2
            wins = wins + 1
            print("double! you won", bet*2, "dollars")
        elif d1 == n or d2 == n or d3 == n:
            cash = cash + bet
            wins = wins + 1
            print("you won", bet, "dollars")
        else:
            cash = cash - bet
            print("you lost", bet, "dollars")
        print("you have", cash, "dollars")
        if cash == 0:
            print("your broke")
            playing = False
print("you won", wins, "out of", games, "games and left with", cash, "dollars")

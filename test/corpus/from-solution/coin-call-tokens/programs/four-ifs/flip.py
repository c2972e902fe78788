import random
def main():
    money = 3
    count = 0
    while money != 0:
        g = input("[" + str(money) + " tokens] whats your call? ")
        if g == "q":
            print("ok bye")
            break
        c = random.randint(1, 2)
        count = count + 1
        if c == 1 and g == "h":
            print("its heads, you were right")
            money = money + 1
        if c == 1 and g == "t":
            print("its heads, you were wrong")
            money = money - 1
        if c == 2 and g == "t":
            print("its tails, you were right")
            money = money + 1
        if c == 2 and g == "h":
            print("its tails, you were wrong")
            money = money - 1
        print("tokens now", money)
    print("flips", count, "tokens", money)
main()

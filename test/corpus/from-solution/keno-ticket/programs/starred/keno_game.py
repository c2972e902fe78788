import random as r
def main():
    print("+------------+\n|    KENO    |\n+------------+")
    spots = set()
    while len(spots) != 3:
        try:
            s = int(input(f"Mark a spot ({3-len(spots)} left): "))
            if s in spots or s not in range(1,13): raise ValueError
            spots.add(s)
        except ValueError:
            print("Invalid spot!")
    d = set()
    while len(d) < 5: d.add(r.randint(1,12))
    print("House draws:", " ".join(str(n)+("*" if n in spots else "") for n in sorted(d)))
    caught = len(d.intersection(spots))
    won = 0
    if caught > 2: won = 75
    elif caught > 1: won = 10
    elif caught: won = 2
    print(f"Caught: {caught} | Prize money: ${won}")
    print("Come back soon")
main()

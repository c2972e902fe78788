import random
def main():
    opts = ["Rock", "Paper", "Scissors"]
    beats = {"Rock": ("Scissors", 1), "Paper": ("Rock", 3), "Scissors": ("Paper", 2)}
    p = c = rounds = 0
    while True:
        u = {"R": "Rock", "P": "Paper", "S": "Scissors"}.get(input("Make your move [R/P/S]: ").upper())
        if u is None:
            print("Please only enter R, P or S.")
            continue
        random.shuffle(opts)
        rounds += 1
        print("Player:", u, " vs  Computer:", opts[0])
        if beats[u][0] == opts[0]:
            p += beats[u][1]
            print("Player climbs", beats[u][1])
        elif beats[opts[0]][0] == u:
            c += beats[opts[0]][1]
            print("Computer climbs", beats[opts[0]][1])
        else:
            print("Draw!")
        print("[ Player {} | Computer {} ]\n".format(p, c))
        if p >= 6 or c >= 6:
            break
    print("Winner:", "Player" if p >= 6 else "Computer")
    print("That took", rounds, "rounds.")
main()

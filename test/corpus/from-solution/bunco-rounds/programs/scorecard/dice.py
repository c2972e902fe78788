from random import choices
def points(d,t):
    if d==[t]*3: return 21
    if d[0]==d[2]: return 5
    return d.count(t)
print("Lets play BUNCO\n21 for three of the target, 5 for any other triple")
card=[]
throws=0
for t in range(1,int(input("Rounds to play: "))+1):
    print(f"\n=== Round {t}, rolling for {t}s ===")
    got=[]
    while not got or got[-1]:
        d=sorted(choices(range(1,7),k=3))
        got.append(points(d,t))
        print(d,"->",got[-1],"BUNCO!!!" if got[-1]==21 else "")
    print("You made",sum(got),"this round")
    card.append(sum(got))
    throws+=len(got)
print("\nScorecard:",card)
print(f"{throws} throws, {sum(card)} points overall")

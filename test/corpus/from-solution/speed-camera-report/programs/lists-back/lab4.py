def ticket(over):
    if over>20: return 200
    if over>10: return 90
    if over>0: return 40
    return 0
L=int(input("limit? "))
print("type the speeds, 0 when your done")
data=[]
while True:
    n=int(input("> "))
    if n==0: break
    if n<0:
        print("skipping that one")
        continue
    data.append(n)
    print("fine of $%d"%ticket(n-L) if n>L else "no ticket")
if data:
    print("speeds:",data)
    print("how many cars:",len(data))
    print("speeders:",len([d for d in data if d>L]))
    print("highest:",max(data))
    print("lowest:",min(data))
    print("avg:",round(sum(data)/len(data),1))
    print("money:",sum(ticket(d-L) for d in data))
else:
    print("no data")

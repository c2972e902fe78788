n=int(input("rows: "))
k=1
for i in range(n):
    l=[]
    for j in range(i+1):
        l.append(k)
        k=k+1
    #print(l)
    print(*l)
print(sum(l),"is the sum of the bottom row")

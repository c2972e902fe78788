n=int(input("rows: "))
m=[]
for i in range(n):
    a,b,c=input("enter 3 numbers: ").split()
    m.append([int(a),int(b),int(c)])
print("the transpose is")
for j in range(3):
    for i in range(n):
        print(m[i][j],end=" ")
    print()
big=m[0][0]
for i in range(n):
    print("sum of row",i+1,"is",sum(m[i]))
    if max(m[i])>big: big=max(m[i])
print("biggest number is",big)

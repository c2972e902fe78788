def getMatrix(r,c):
    m=[]
    for i in range(r):
        row=[]
        for j in range(c):
            row.append(int(input("element [%d][%d]: "%(i,j))))
        m.append(row)
    return m

R=int(input("Enter the number of rows:"))
C=int(input("Enter the number of columns:"))
A=getMatrix(R,C)
print("You typed")
for r in A: print(r)
op=input("Type 1 for transpose or 2 for multiply:")
if op=="1":
    print("Transposed")
    for r in zip(*A): print(list(r))
elif op=="2":
    R2=int(input("Enter the number of rows for the second one:"))
    C2=int(input("Enter the number of columns for the second one:"))
    if C!=R2:
        print("Cant multiply, sizes dont match")
    else:
        B=getMatrix(R2,C2)
        print("Answer")
        for r in A:
            print([sum(x*y for x,y in zip(r,col)) for col in zip(*B)])
else:
    print("That is not an option")

def calc(x,y,z):
    return 6.673*10**-11*x*y/z**2

line=input("masses? ")
parts=line.split()
dist=input("distance? ")
print("%.5E" % calc(float(parts[0]),float(parts[1]),float(dist)))

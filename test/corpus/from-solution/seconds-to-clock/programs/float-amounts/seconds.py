time=float(input("how many secs?\n"))
day=time//(24*3600)
time=time%(24*3600)
hour=time//3600
time=time%3600
mins=time//60
secs=time%60
print("thats ",day,"days ,",hour,"hours ,",mins,"minuts and ",secs,"seconds")

start=int(input("start at? "))
if start<1:
  print("Error! number has to be 1 or more")
else:
  seq=[start]
  while seq[-1]>1:
    x=seq[-1]
    if x%2==1: seq.append(x*3+1)
    else: seq.append(int(x/2))
  print(seq)
  print(f"{start} reaches 1 in {len(seq)-1} steps.")

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void print(int a[])
{ int j;
  for (j=0 ; j<5 ; j++) printf("%d\t" , a[j]);
  printf("\n\n"); }

int get()
{ int d;
  while (1) {
     printf("Type a digit : \n");
     scanf("%d" , &d);
     if (d>=0 && d<10) return d;
     printf("Error , out of range\n"); } }

int main()
{ int L[5] , U[5] , j , m=5;
  srand((unsigned)time(0));
  for (j=0 ; j<5 ; j++) { L[j]=rand()%10; U[j]=get(); }
  for (j=4 ; j>=0 ; j--) if (L[j]!=U[j]) m--;
  printf("\nPLAYER NUMBERS\n");  print(U);
  printf("LOTTERY NUMBERS\n");  print(L);
  printf("NUMBER OF MATCHES\n%d\n" , m);
  if (m==5) printf("YOU WIN THE GRAND PRIZE\n");
  return 0; }

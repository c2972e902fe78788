#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
 char s[8];
 time_t t;
 srand((unsigned) time(&t));
 s[0]=rand()%(90-65+1)+65;
 s[1]=rand()%(90-65+1)+65;
 s[2]=rand()%(90-65+1)+65;
 for(int k=3;k<7;k++){ s[k]=rand()%10+'0'; }
 s[7]='\0';
 printf("\nRandom registration number :\n\n   %s\n",s);
 //getch();
 return 0;
}

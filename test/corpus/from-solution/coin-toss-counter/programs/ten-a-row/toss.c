#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
int count[2]={0,0},now[2];
int ch,n,i,x;
srand((unsigned)time(NULL));
menu:
printf("\n*****MENU*****\n 1-single toss\n 2-multiple toss\n 3-totals\n 4-quit\n>>");
scanf("%d",&ch);
if(ch==1){
    x=rand()%2; count[x]++;
    printf("%s\n",x?"Tails":"Heads");
}
else if(ch==2){
    printf("No. of tosses:");
    scanf("%d",&n);
    if(n<1){printf("Not valid!!\n");goto menu;}
    now[0]=now[1]=0;
    for(i=1;i<=n;i++){
        x=rand()%2; count[x]++; now[x]++;
        printf("%s ",x?"Tails":"Heads");
        if(i%10==0)printf("\n");
    }
    printf("\nHeads came %d times and Tails came %d times\n",now[0],now[1]);
}
else if(ch==3||ch==4){
    printf("%8s%8s%8s\n","Heads","Tails","Tosses");
    printf("%8d%8d%8d\n",count[0],count[1],count[0]+count[1]);
}
else printf("No such option!!\n");
if(ch!=4)goto menu;
return 0;
}

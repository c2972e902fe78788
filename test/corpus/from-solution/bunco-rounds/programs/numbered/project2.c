#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int nrolls=0;
int die(void){return (int)(rand()/(RAND_MAX+1.0)*6)+1;}
int turn(int t){
    int a=die(),b=die(),c=die(),p=(a==t)+(b==t)+(c==t);
    if(a==b&&b==c)p=p?21:5;
    printf("  Roll #%d: %d, %d, %d (+%d)\n",++nrolls,a,b,c,p);
    if(p==21)printf("  *** Bunco ***\n");
    return p;
}
int main(void){
    int n,all=0; srand(time(NULL));
    printf("Enter number of rounds, 1 to 6: ");scanf("%d",&n);
    for(int t=1;t<=n;t++){
        int s=0,p;
        printf("ROUND %d\n",t);
        while((p=turn(t))>0)s+=p;
        all+=s;
        printf("  Round total %d, game so far %d\n",s,all);
    }
    printf("Finished with %d points in %d rolls.\n",all,nrolls);
}

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    char *A[]={"The","A","One","Some"},*a[]={"the","a","one","some"};
    char *n[]={"boy","girl","dog","town","car"},*v[]={"drove","jumped","ran","walked"},*p[]={"to","from","over","under"};
    int k,dogs=0;
    srand(time(NULL));
    while(1){
        printf("How many sentences? "); scanf("%d",&k);
        if(k>=1&&k<=6) break;
        printf("Enter a number from 1 to 6.\n");
    }
    for(int i=1;i<=k;i++){
        int x=rand()%5;
        int y=(x+1+rand()%4)%5;
        printf("%d. %s %s %s %s %s %s.\n",i,A[rand()%4],n[x],v[rand()%4],p[rand()%4],a[rand()%4],n[y]);
        if(x==2||y==2) dogs++;
    }
    printf("Sentences with the dog: %d\n",dogs);
}

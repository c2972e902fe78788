#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int spin(void){
    int s=rand()%8;
    if(s<4) return 0;
    else if(s<7) return 1;
    return 2;
}
int main(void){
    char *col[3]={"Red","Blue","Green"};
    int n,cnt[3]={0},last=-1,run=0,longest=0;
    srand(time(NULL));
    printf("Spins: ");
    scanf("%d",&n);
    while(n<1||n>40){
        printf("Invalid input.\nSpins: ");
        scanf("%d",&n);
    }
    for(int i=1;i<=n;i++){
        int c=spin();
        printf("%-6s",col[c]);
        if(i%10==0) printf("\n");
        cnt[c]++;
        if(c!=last) run=0;
        run++;
        if(run>longest) longest=run;
        last=c;
    }
    printf("\n\n");
    for(int i=0;i<3;i++) printf("%s was spun %d times (%.1f%%)\n",col[i],cnt[i],(float)cnt[i]*100/n);
    printf("Longest run of one colour: %d\n",longest);
    return 0;
}

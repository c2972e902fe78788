#include <stdio.h>
int v[8]={3,3,3,0,3,3,3,0};
int going(){ return v[0]+v[1]+v[2]>0 && v[4]+v[5]+v[6]>0; }
int main(void){
    int o=0,c,i,n,a=0,b=0;
    puts("*** seed game ***");
    while(going()){
        printf("\tpit1\tpit2\tpit3\tstore\n");
        for(i=0;i<8;i++){ if(i%4==0) printf("P%d",i/4+1); printf("\t%d",v[i]); if(i%4==3) puts(""); }
again:
        printf("Your move P%d\n",o/4+1);
        scanf("%d",&c);
        if(c<1||c>3||!v[o+c-1]){ puts("ERROR bad pit"); goto again; }
        i=o+c-1; n=v[i]; v[i]=0;
        while(n){ i++; if(i==8) i=0; if(i!=7-o){ v[i]++; n--; } }
        if(i!=o+3) o=4-o; else if(going()) puts("play again!!");
    }
    for(i=0;i<4;i++){ a+=v[i]; b+=v[i+4]; }
    printf("P1=%d P2=%d\n",a,b);
    puts(a>b?"P1 WINS":b>a?"P2 WINS":"TIE");
    return 0;
}

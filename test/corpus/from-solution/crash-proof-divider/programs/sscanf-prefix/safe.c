#include <stdio.h>
int main(void){
    char line[50];
    int p,q,r=0;
    printf("Numerator: ");
    while(fgets(line,50,stdin) && sscanf(line,"%d",&p)!=1){
        r++;
        printf("Not a number.\nNumerator: ");
    }
    printf("Denominator: ");
    while(fgets(line,50,stdin)){
        if(sscanf(line,"%d",&q)!=1) printf("Not a number.\n");
        else if(q==0) printf("No zero please.\n");
        else break;
        r++;
        printf("Denominator: ");
    }
    printf("%d/%d = %.2f\n",p,q,(double)p/q);
    printf("Rejected: %d\n",r);
}

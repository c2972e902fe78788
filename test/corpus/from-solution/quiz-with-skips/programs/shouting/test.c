#include <stdio.h>
int n[3];
void q(char *t,char k){
    char c;
    printf("%s\n",t);
    for(;;){
        printf("A/B/C/S? ");
        scanf(" %c",&c);
        if(c>='a') c-=32;
        switch(c){
        case 'S': n[2]++; printf("SKIP\n\n"); return;
        case 'A': case 'B': case 'C':
            if(c==k){ n[0]++; printf("RIGHT\n\n"); } else { n[1]++; printf("WRONG (%c)\n\n",k); }
            return;
        default: printf("TRY AGAIN\n");
        }
    }
}
int main(){
    q("How many bits are in a byte?\n A 4\n B 8\n C 16",'B');
    q("Which one is an input device?\n A Keyboard\n B Monitor\n C Speaker",'A');
    q("What is binary 101 in decimal?\n A 3\n B 6\n C 5",'C');
    q("Which one loses its data without power?\n A Disk\n B RAM\n C DVD",'B');
    int p=3*n[0]-n[1];
    printf("%d RIGHT %d WRONG %d SKIPPED\n%d POINTS - %s\n",n[0],n[1],n[2],p,p>=5?"PASSED":"FAILED");
    return 0;
}

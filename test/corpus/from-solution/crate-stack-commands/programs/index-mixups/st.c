#include <stdio.h>
#include <string.h>
int main(){
    int st[4],top=-1,i,n;
    char w[30];
    while(1){
        printf("command: ");
        scanf("%s",w);
        if(strcmp(w,"push")==0){
            scanf("%d",&n);
            if(top==3) printf("full\n");
            else {top++; st[top]=n; printf("pushed %d\n",n);}
        }
        if(strcmp(w,"pop")==0){
            if(top==-1) printf("empty\n");
            else {printf("popped %d\n",st[top]); top--;}
        }
        if(strcmp(w,"peek")==0){
            if(top==-1) printf("empty\n");
            else printf("top is %d\n",st[top]);
        }
        if(strcmp(w,"size")==0) printf("size is %d\n",top);
        if(strcmp(w,"show")==0){
            if(top==-1) printf("empty");
            for(i=0;i<=top;i++) printf("%d ",st[i]);
            printf("\n");
        }
        if(strcmp(w,"quit")==0) return 0;
    }
}

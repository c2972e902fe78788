#include <iostream>
#include <ctime>
#include <cstdlib>
using namespace std;

int roll(){
    return rand()%6+1;
}

int main(){
    srand(time(0));
    int first=roll(), second=roll();
    int p=first+second, c=0;
    char ans;
    cout<<"You rolled "<<first<<" and "<<second<<endl;
    cout<<"Total is "<<p<<endl;
    while(p<=13){
        cout<<"Roll again y/n: ";
        cin>>ans;
        if(ans=='n') break;
        if(ans=='y'){
            cout<<"You rolled "<<roll()<<endl;
            p+=roll();
            cout<<"Total is "<<p<<endl;
        }
        else cout<<"Not a valid answer"<<endl;
    }
    if(p>13){
        cout<<"Bust! Computer wins"<<endl;
        return 0;
    }
    while(c<10){
        int r=roll();
        cout<<"Computer rolled "<<r<<endl;
        c+=r;
    }
    cout<<"Computer total is "<<c<<endl;
    if(c>13) cout<<"Computer bust! You win"<<endl;
    else if(p>c) cout<<"You win"<<endl;
    else cout<<"Computer wins"<<endl;
}

#include <iostream>
#include <random>
#include <vector>
using namespace std;

int main(){
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1,6);
    char c;
    do{
        int n;
        cout<<"Enter amount of dice :"<<endl;
        cin>>n;
        while(n<=0||n>=7){
            cout<<"Invalid!! Enter amount of dice between 1 and 6 :"<<endl;
            cin>>n;
        }
        vector<int> v;
        int s=0;
        for(int i=0;i<n;i++){ v.push_back(die(gen)); s+=v[i]; }
        cout<<"\n\tSUM="<<s<<"\n\tfrom the dice ";
        for(int x:v) cout<<"["<<x<<"]";
        cout<<"\n\nContinue(y/n) :"<<endl;
        cin>>c;
    }while(c=='y'||c=='Y');
}

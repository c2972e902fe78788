#include <iostream>
#include <vector>
#include <random>
#include <algorithm>
using namespace std;
mt19937 eng(random_device{}());
int turn(){
    uniform_int_distribution<int> die(1,6);
    int next=6;
    for(int k=0;k<3;k++){
        vector<int> v(next-1), rest;
        for(auto &x:v) x=die(eng);
        sort(v.rbegin(),v.rend());
        for(int x:v){
            cout<<"["<<x<<"]";
            if(next>=4 && x==next) next--; else rest.push_back(x);
        }
        cout<<endl;
        if(next==3) return rest[0]+rest[1];
    }
    cout<<"Out of rolls."<<endl;
    return 0;
}
int main(){
    int n=0,sum=0,hi=0; char a;
    do{
        cout<<"------ TURN "<<++n<<" ------\n";
        int s=turn();
        sum+=s; hi=max(hi,s);
        cout<<"Points this turn = "<<s<<"\nAnother turn? ";
        cin>>a;
    }while(a=='y'||a=='Y');
    cout<<"\nTotal points = "<<sum<<"\nHigh score = "<<hi<<endl;
}

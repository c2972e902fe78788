#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;
int nums[20];
int main(){
srand(time(0));
int n,t;
cout<<"enter how many scores"<<endl;
cin>>n;
while(n<2 or n>20){
cout<<"error only 2 to 20"<<endl;
cout<<"enter how many scores"<<endl;
cin>>n;}
cout<<"enter top mark"<<endl;
cin>>t;
int lo=1000,hi=0; float sum=0;
cout<<"not sorted: ";
for(int i=0;i<n;i++){
    nums[i]=1+rand()%t;
    cout<<nums[i]<<", ";
    if(nums[i]<lo)lo=nums[i];
    if(nums[i]>hi)hi=nums[i];
    sum+=nums[i];
}
for(int i=0;i<n;i++)
  for(int j=i+1;j<n;j++)
     if(nums[i]>nums[j]) swap(nums[i],nums[j]);
cout<<"\nsorted: ";
for(int i=0;i<n;i++) cout<<nums[i]<<", ";
cout<<"\nlowest "<<lo<<"\nheighest "<<hi<<"\navarage "<<sum/n<<endl;
if(n%2!=0) cout<<"median "<<nums[n/2]<<endl;
else cout<<"median "<<(nums[n/2]+nums[n/2-1])/2.0<<endl;
}

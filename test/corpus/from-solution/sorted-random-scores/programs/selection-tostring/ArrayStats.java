import java.util.*;
public class ArrayStats{
  public static void main(String args[]){
    Scanner scan=new Scanner(System.in);
    System.out.println("How many scores would you like?");
    int len=scan.nextInt();
    while(len>20||len<2){
      System.out.println("Thats not between 2 and 20, try again");
      len=scan.nextInt();
    }
    System.out.println("Whats the top mark?");
    int top=scan.nextInt();
    int arr[]=new int[len];
    for(int i=0;i<arr.length;i++) arr[i]=(int)(Math.random()*top)+1;
    System.out.println("Before: "+Arrays.toString(arr));
    //selection sort
    for(int i=0;i<len-1;i++){
      int m=i;
      for(int j=i+1;j<len;j++){
        if(arr[j]<arr[m]) m=j;
      }
      int t=arr[m]; arr[m]=arr[i]; arr[i]=t;
    }
    System.out.println("After: "+Arrays.toString(arr));
    double sum=0;
    for(int x:arr) sum+=x;
    if(len%2==0){
      System.out.println("The mean is "+sum/len+" and the median is "+(arr[len/2]+arr[len/2-1])/2.0);
      System.out.println("The lowest score is "+arr[0]+" and the highest is "+arr[len-1]);
    }else{
      System.out.println("The mean is "+sum/len+" and the median is "+arr[len/2]);
      System.out.println("The lowest score is "+arr[0]+" and the highest is "+arr[len-1]);
    }
  }
}

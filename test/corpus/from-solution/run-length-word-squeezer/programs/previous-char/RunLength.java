import java.util.*;
class RunLength
{
    public static void main(String args[])
    {
        Scanner in=new Scanner(System.in);
        System.out.println("------ RLE ------");
        System.out.print("Word please: ");
        char[] w=in.next().toCharArray();
        char prev=w[0];
        int n=0;
        String ans="";
        for(char c:w)
        {
            if(c==prev) n++;
            else { ans=ans+prev+n; prev=c; n=1; }
        }
        ans=ans+prev+n; //dont forget last one
        System.out.println("RLE = "+ans);
        int diff=ans.length()-w.length;
        if(diff>0) System.out.println("Thats longer by "+diff);
        if(diff<0) System.out.println("Thats shorter by "+(-diff));
        if(diff==0) System.out.println("Thats the same length");
        System.out.println("-----------------");
    }
}

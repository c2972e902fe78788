import java.util.*;
public class Main
{
    public static void main(String args[])
    {
        Scanner sc=new Scanner(System.in);
        int n;
        do{
            System.out.print("Enter no. of rows: ");
            n=Integer.parseInt(sc.nextLine().trim());
        }while(n>10||n<1);

        for(int i=n;i>=1;i--)
        {
            System.out.println();
            for(int j=1;j<=n;j++)
            {
                if(j>=i)
                System.out.print("#");
                else
                System.out.print(" ");
            }
        }
    }
}

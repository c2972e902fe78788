import java.util.*;
public class LotteryApp
{
public static void main(String args[])
{
   Scanner scan=new Scanner(System.in);
   String[] nth={"1st","2nd","3rd","4th","5th"};
   int[] drawn=new int[5];
   int[] ticket=new int[5];
   int count=0;
   System.out.println("Hello and welcome! Today could be your lucky day.");
   System.out.println("Match all 5 digits in order for the grand prize.");
   for(int i=0;i<5;i++)
   {
   drawn[i]=(int)(Math.random()*10);
   System.out.println("Please choose your "+nth[i]+" digit ");
   ticket[i]=scan.nextInt();
      while(ticket[i]<0||ticket[i]>9)
      {
      System.out.println("Sorry that doesnt work, it has to be between 0 and 9 ");
      ticket[i]=scan.nextInt();
      }
   System.out.println("You chose "+ticket[i]+".");
   if(drawn[i]==ticket[i]) count+=1;
   }
   System.out.println("");
   System.out.println("Your ticket: "+Arrays.toString(ticket));
   System.out.println("Drumroll please.......");
   System.out.println("Tonights winning numbers: "+Arrays.toString(drawn));
   if(count==1) System.out.println("There was 1 match.");
   else System.out.println("There were "+count+" matches.");
   if(count==5) System.out.println("CONGRATULATIONS you won the grand prize!!");
}
}

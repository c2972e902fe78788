import java.util.Scanner;
public class Game
{
  public static void main(String[] args)
  {
    Scanner kb=new Scanner(System.in);
    Creature[] list=new Creature[100];
    int count=0;
    System.out.println("Welcome to the Fantasy Game");
    System.out.print("Player name (type quit when your done): ");
    String name=kb.next();
    while(!name.equalsIgnoreCase("quit"))
    {
      String sp=null;
      do{
        System.out.print("Pick a species for "+name+" - (b)alrog (c)yberdemon (e)lf (h)uman : ");
        switch(kb.next().charAt(0)){
          case 'b': case 'B': sp="Balrog"; break;
          case 'c': case 'C': sp="Cyberdemon"; break;
          case 'e': case 'E': sp="Elf"; break;
          case 'h': case 'H': sp="Human"; break;
        }
      }while(sp==null);
      list[count]=new Creature();
      list[count].init(name,sp,(int)(Math.random()*60)+50,(int)(Math.random()*10)+10);
      count++;
      System.out.print("Player name (type quit when your done): ");
      name=kb.next();
    }
    int cur=0;
    while(count>1)
    {
      System.out.println("\nNAME\tSPECIES\tSTRENGTH\tHIT POINTS");
      for(int i=0;i<count;i++)
        System.out.println(list[i].getName()+"\t"+list[i].getSpecies()+"\t"+list[i].getStrength()+"\t"+list[i].getHitPoints());
      System.out.print("\nIts "+list[cur].getName()+"'s turn. (a)ttack, (p)ass or (q)uit? ");
      char ch=kb.next().charAt(0);
      int gone=-1;
      if(ch=='a')
      {
        int v=-1;
        while(v<0){
          System.out.print("Who do you want to attack? ");
          String who=kb.next();
          for(int i=0;i<count;i++)
            if(i!=cur && list[i].isNamed(who)) v=i;
          if(v<0) System.out.println("No such oponent, try again");
        }
        list[v].Damage(list[v].getDamage());
        if(list[v].isDead()){ System.out.println(list[v].getName()+" has been slain!!"); gone=v; }
      }
      else if(ch=='q'){ System.out.println(list[cur].getName()+" quits."); gone=cur; }
      else if(ch!='p'){ System.out.println("Invalid choice"); continue; }
      if(gone>=0){
        for(int i=gone;i<count-1;i++) list[i]=list[i+1];
        count--;
        if(gone<=cur) cur--;
      }
      cur=(cur+1)%count;
    }
    if(count==1) System.out.println("The winner is "+list[1].getName()+"!!!");
  }
}

import java.util.Scanner;
public class FantasyRPG {
   static Creature[] p = new Creature[500];
   static int count = 0;
   public static void main(String[] args) {
      Scanner input = new Scanner(System.in);
      System.out.println("Welcome to the Fantasy game\n1.Add the game players\n2.Players play in turn untill only one is left\nGood luck");
      boolean more = true;
      while (more) {
         System.out.println("Enter players name (quit when no more players):");
         String name = input.next();
         System.out.println(name + " wich speices are you?\nb/B:Balrog\tc/C:Cyberdemon\te/E:Elf\th/H:Human");
         String s = input.next();
         if (name.equalsIgnoreCase("quit")) more = false;
         else {
            p[count] = new Creature();
            if (s.equalsIgnoreCase("b")) p[count].init(name, "Balrog", 80, 15);
            else if (s.equalsIgnoreCase("c")) p[count].init(name, "Cyberdemon", 60, 13);
            else if (s.equalsIgnoreCase("e")) p[count].init(name, "Elf", 45, 11);
            else p[count].init(name, "Human", 100, 11);
            count++;
         }
      }
      table();
      System.out.println("Let the battle begain!");
      int alive = count;
      for (int i = 0; alive > 1; i = (i + 1) % count) {
         if (p[i].isDead()) continue;
         System.out.println(p[i].getName() + " select one of the folowing\na/A:Attack a oponent\tp/P:Pass\tq/Q:Quit");
         char c = input.next().charAt(0);
         if (c == 'a' || c == 'A') {
            System.out.println("Wich player are you attacking");
            String t = input.next();
            for (int j = 0; j < count; j++)
               if (p[j].isNamed(t) && !p[j].isDead()) {
                  p[j].damage(p[i].getDamage());
                  if (p[j].isDead()) {
                     System.out.println("Sorry " + t + " your dead");
                     alive--;
                  }
               }
         }
         if (c == 'q' || c == 'Q') {
            p[i].setStrength(0);
            alive--;
            System.out.println("Thanks for playing " + p[i].getName());
         }
         table();
      }
      for (int i = 0; i < count; i++)
         if (!p[i].isDead()) System.out.println(p[i].getName() + " your the only remaning player, you won");
   }
   static void table() {
      System.out.println("NAME\tSTRENGHT\tHITPOINTS\tSPEICES");
      for (int i = 0; i < count; i++)
         if (!p[i].isDead()) System.out.println(p[i].getName() + "\t" + p[i].getStrength() + "\t" + p[i].getHitPoints() + "\t" + p[i].getSpecies());
   }
}

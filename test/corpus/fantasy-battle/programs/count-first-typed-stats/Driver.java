import java.util.Scanner;

//Driver.java
public class Driver {

   static void display(Creature[] arr, int n) {
       System.out.println("Name\tSpecies\tStrength\tHit Points");
       for (int i = 0; i < n; i++)
           System.out.println(arr[i].getName() + "\t" + arr[i].getSpecies() + "\t" + arr[i].getStrength() + "\t" + arr[i].getHitPoints());
   }

   static void remove(Creature[] arr, int n, int pos) {
       for (int i = pos; i < n - 1; i++)
           arr[i] = arr[i + 1];
   }

   public static void main(String[] args) {
       Scanner scan = new Scanner(System.in);
       System.out.println("Welcome to the Fantasy Game");
       System.out.print("How many players? ");
       int n = scan.nextInt();
       Creature[] arr = new Creature[n];
       String[] kinds = { "Balrog", "Cyberdemon", "Elf", "Human" };

       //phase 1
       for (int i = 0; i < n; i++) {
           System.out.print("Enter name of player " + (i + 1) + ": ");
           String name = scan.next();
           int k = -1;
           while (k < 0) {
               System.out.print("Enter species (b: Balrog, c: Cyberdemon, e: Elf, h: Human): ");
               k = "bceh".indexOf(scan.next().toLowerCase().charAt(0));
           }
           System.out.print("Enter strength: ");
           int st = scan.nextInt();
           System.out.print("Enter hit points: ");
           int hp = scan.nextInt();
           arr[i] = new Creature();
           arr[i].init(name, kinds[k], st, hp);
       }
       display(arr, n);

       //phase 2
       int cur = 0;
       while (n > 1) {
           System.out.println("a/A: Attack an opponent\np/P: Pass\nq/Q: Quit the game");
           System.out.print(arr[cur].getName() + ", make your selection: ");
           char ch = scan.next().charAt(0);
           switch (ch) {
           case 'a':
           case 'A':
               int pos = -1;
               while (pos == -1) {
                   System.out.print("Which player are you attacking? ");
                   String opp = scan.next();
                   for (int i = 0; i < n; i++)
                       if (i != cur && arr[i].isNamed(opp)) pos = i;
               }
               arr[pos].Damage(arr[cur].getDamage());
               if (arr[pos].isDead()) {
                   System.out.println("Sorry, " + arr[pos].getName() + ", but you are dead.");
                   remove(arr, n, pos);
                   n--;
                   if (pos < cur) cur--;
               }
               display(arr, n);
               cur = (cur + 1) % n;
               break;
           case 'p':
           case 'P':
               cur = (cur + 1) % n;
               break;
           case 'q':
           case 'Q':
               System.out.println("Game ended. Bye!");
               System.exit(0);
           default:
               System.out.println("Invalid choice");
           }
       }
       if (n == 1)
           System.out.println(arr[0].getName() + " is the winner");
   }
}
//end of Driver.java

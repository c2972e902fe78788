import java.util.ArrayList;
import java.util.Scanner;
public class Battle
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        ArrayList<Creature> list = new ArrayList<>();
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        System.out.println("=== FANTASY BATTLE ===");
        while (true)
        {
            System.out.print("Player " + (list.size() + 1) + " name (quit to start): ");
            String name = in.nextLine();
            if (name.equalsIgnoreCase("quit")) break;
            int k = -1;
            while (k < 0)
            {
                System.out.print("Species [b=Balrog c=Cyberdemon e=Elf h=Human]: ");
                k = "bceh".indexOf(in.nextLine().toLowerCase().charAt(0));
            }
            list.add(new Creature(name, kinds[k], 75, 20));
        }
        int cur = 0;
        while (list.size() > 1)
        {
            System.out.println();
            for (int i = 0; i < list.size(); i++)
            {
                Creature c = list.get(i);
                System.out.printf("%2d) %-12s %-11s HP:%3d  STR:%3d%n", i + 1, c.getName(), c.getSpecies(), c.getHitPoints(), c.getStrength());
            }
            Creature me = list.get(cur);
            System.out.print(me.getName() + " (strength " + me.getStrength() + ") - a to attack, p to pass, q to quit: ");
            String pick = in.nextLine();
            if (pick.equalsIgnoreCase("q"))
            {
                System.out.println("Game ended early. Bye!");
                System.exit(0);
            }
            else if (pick.equalsIgnoreCase("a"))
            {
                int t;
                do
                {
                    System.out.print("Number of the player to attack (1-" + list.size() + "): ");
                    t = in.nextInt() - 1;
                    in.nextLine();
                } while (t < 0 || t >= list.size() || t == cur);
                list.get(t).Damage(me.getDamage());
                if (list.get(t).isDead())
                {
                    System.out.println("R.I.P. " + list.remove(t).getName());
                    if (t < cur) cur--;
                }
            }
            cur = (cur + 1) % list.size();
        }
        if (!list.isEmpty()) System.out.println(list.get(0).getName() + " is the last one standing and wins!");
    }
}

import java.util.*;

public class CreatureTester
{
    static String read() { return new Scanner(System.in).nextLine(); }

    public static void main(String[] args)
    {
        Creature[] arr = new Creature[2];
        int used = 0;
        String name;
        do
        {
            System.out.println("Enter players name (quit when no more players)");
            name = read();
            System.out.println(name + " wich species are you\nb Balrog\nc Cyberdemon\ne Elf\nh Human");
            String s = read().toLowerCase(), sp = "Human";
            if (s.equals("b")) sp = "Balrog";
            if (s.equals("c")) sp = "Cyberdemon";
            if (s.equals("e")) sp = "Elf";
            if (!name.equalsIgnoreCase("quit"))
            {
                if (used == arr.length) arr = Arrays.copyOf(arr, used * 2);
                arr[used] = new Creature();
                arr[used++].init(name, sp, new Random().nextInt(50) + 50, new Random().nextInt(20) + 10);
            }
        } while (!name.equalsIgnoreCase("quit"));

        System.out.println("NAME SPECIES STRENGHT HITPOINTS");
        for (int i = 0; i < used; i++)
            System.out.println(arr[i].getName() + " " + arr[i].getSpecies() + " " + arr[i].getStrength() + " " + arr[i].getHitPoints());
        int p = 0;
        while (used > 1)
        {
            System.out.println(arr[p].getName() + " its your turn\na attack an oponent\np pass\nq quit");
            String s = read().toLowerCase();
            int out = -1;
            if (s.equals("q")) out = p;
            else if (s.equals("a"))
            {
                System.out.println("wich player are you atacking");
                String who = read();
                int t = -1;
                for (int i = 0; i < used; i++) if (i != p && arr[i].isNamed(who)) t = i;
                if (t == -1) continue;
                arr[t].Damage(arr[p].getDamage());
                if (arr[t].isDead()) out = t;
            }
            else if (!s.equals("p")) continue;
            if (out != -1)
            {
                System.out.println("sorry " + arr[out].getName() + " you loose");
                used--;
                for (int i = out; i < used; i++) arr[i] = arr[i + 1];
                if (out <= p) p--;
            }
            p = (p + 1) % used;
        }
        if (used == 1) System.out.println(arr[0].getName() + " your the winner");
    }
}

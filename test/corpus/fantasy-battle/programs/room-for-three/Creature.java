public class Creature
{
  private int strength=0, hitPoints=0;
  private String name="", species="";

  public void init(String n,String sp,int st,int hp)
  {
    switch(sp){
      case "Balrog": case "Cyberdemon": case "Elf": case "Human": species=sp; break;
      default: species=sp;
    }
    name=n; setStrength(st); setHitPoints(hp);
  }
  public void setStrength(int s){ if(s<0) throw new IllegalArgumentException(); strength=s; }
  public void setHitPoints(int h){ if(h<0) throw new IllegalArgumentException(); hitPoints=h; }
  public int getStrength(){return strength;}
  public int getHitPoints(){return hitPoints;}
  public String getName(){return name;}
  public String getSpecies(){return species;}
  public boolean isDead(){return strength<=0;}
  public boolean isNamed(String a){return name.equalsIgnoreCase(a);}
  private int swing()
  {
    int d=(int)Math.random()*hitPoints+1;
    if(species.equals("Cyberdemon")||species.equals("Balrog"))
      if(Math.random()<0.05) d=d+50;
    if(species.equals("Elf"))
      if(Math.random()<0.1) d=d*2;
    return d;
  }
  public int getDamage()
  {
    int total=swing();
    if(species.equals("Balrog")) total=total+swing();
    System.out.println("** "+name+" deals "+total+" damage **");
    return total;
  }
  public void Damage(int d)
  {
    if(d<0) throw new IllegalArgumentException();
    strength=Math.max(0,strength-d);
  }
}
